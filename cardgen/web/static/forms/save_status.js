// Says whether a form is saved, and if not, why not and what can be done.
/** @import { Draft } from "../logic/edit_buffer.js" */
/** @import { Form } from "./form.js" */
/** @import { Note } from "../types.js" */
import { counted, fill, setText } from "../parts/dom.js";
import { toast } from "../parts/dialog.js";
import { keep } from "../logic/unsaved_forms.js";
import { button, isTextBox, make } from "../parts/make.js";

/**
 * @param {Draft} draft
 * @param {Form} form
 * @param {(note: Note) => void} [goTo]
 */
export function saveStatus(draft, form, goTo = (note) => form.goTo(note.key)) {
  const mark = make("span", { class: "saved", role: "status" });
  const banner = make("div", { class: "banners", "aria-live": "polite" });
  const discard = async () => {
    const dropped = await draft.discard();
    const address = location.hash;
    const bringBack = () => {
      keep({ ...dropped, id: crypto.randomUUID() });
      // Opening the form takes it up again.
      if (location.hash === address) dispatchEvent(new HashChangeEvent("hashchange"));
      else location.hash = address;
    };
    toast("Your unsaved changes were dropped.", button("Undo", bringBack));
  };

  /** @type {Record<string, () => HTMLElement>} */
  const banners = {
    conflict: () => {
      const what = draft.clashes.map((name) => name.replaceAll("_", " ")).join(", ");
      const words = `Another program or tab has changed this${what && ` (${what})`}. Your changes here are not saved.`;
      const mine = button("Put mine on top", () => draft.layOverTheirs());
      return make("p", "banner warning", make("span", {}, words), button("Take theirs", discard), mine);
    },
    gone: () =>
      make(
        "p",
        "banner warning",
        make("span", {}, "This is no longer in your files. If it was deleted here, it is in the trash."),
      ),
    trouble: () =>
      make(
        "p",
        "banner error",
        make("span", {}, draft.edits.length && make("b", {}, "Not saved, but your changes are kept. "), draft.trouble),
        button("Try again", () => draft.refresh()),
        draft.edits.length && button("Discard my changes", discard),
      ),
    question: () =>
      make(
        "p",
        "banner warning",
        make("span", {}, make("b", {}, "Not saved yet. "), draft.question),
        button("Choose another name", () => form.goTo(["name"])),
        button("Use this name anyway", () => draft.agree()),
      ),
    errors: () => {
      const errors = draft.trial.notes.filter((note) => note.severity === "error");
      const first = errors.find((note) => note.key.length);
      const lead = draft.edits.length
        ? `Not saved yet: ${counted(errors.length, "thing")} to mend.`
        : `${counted(errors.length, "thing")} to mend.`;
      const words = make(
        "span",
        {},
        make("b", {}, lead),
        " ",
        errors[0].message,
        " ",
        !form.hasPlaceFor(errors[0]) && errors[0].hint,
      );
      return make(
        "p",
        "banner error",
        words,
        first && button("Show me", () => goTo(first)),
        draft.edits.length && button("Discard my changes", discard),
      );
    },
  };

  const show = () => {
    const fault = faultOf(draft);
    const state = !draft.edits.length ? "Saved" : fault ? "Not saved" : draft.isHeld ? "Typing…" : "Saving…";
    setText(mark, draft.isGone ? "Deleted" : state);
    mark.dataset.state = mark.textContent ?? "";
    const { trouble, question, trial, clashes } = draft;
    const facts = { fault, state, trouble, question, notes: trial.notes, clashes };
    fill(banner, fault ? [facts] : [], () => banners[fault]());
  };
  // Leaving a box, or Enter in it, ends the wait for more.
  for (const event of ["change", "focusout"]) {
    form.element.addEventListener(event, ({ target }) => isTextBox(target) && draft.save());
  }
  draft.addEventListener("status", show);
  draft.addEventListener("values", () => form.render());
  show();
  return { mark, banner };
}

/**
 * The first of the things that stand in the way of saving, by the name of its banner.
 * @param {Draft} draft
 */
function faultOf({ isGone, theirs, trouble, hasErrors, question }) {
  const faults = { gone: isGone, conflict: theirs, trouble, errors: hasErrors, question };
  return Object.entries(faults).find(([, holds]) => holds)?.[0] ?? "";
}
