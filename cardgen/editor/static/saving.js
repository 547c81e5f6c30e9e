// Says whether a form is saved, and if not, why not and what can be done.
/** @import { Draft } from "./draft.js" */
/** @import { Form } from "./form.js" */
/** @import { Note } from "./types.js" */
import { counted, fill, setText } from "/static/dom.js";
import { button, isTextBox, make } from "./make.js";

/**
 * @param {Draft} draft
 * @param {Form} form
 * @param {(note: Note) => void} [goTo]
 */
export function saveStatus(draft, form, goTo = (note) => form.goTo(note.key)) {
  const mark = make("span", { class: "saved", role: "status" });
  const banner = make("div", { class: "banners", "aria-live": "polite" });
  const discard = () => draft.discard();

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
        make("span", {}, "This is no longer in your files. If you deleted it here, Undo brings it back."),
      ),
    trouble: () =>
      make(
        "p",
        "banner error",
        make("span", {}, draft.trouble),
        draft.edits.length && button("Discard my changes", discard),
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
    const fault = draft.isGone
      ? "gone"
      : draft.theirs
        ? "conflict"
        : draft.trouble
          ? "trouble"
          : draft.hasErrors
            ? "errors"
            : "";
    const state = !draft.edits.length ? "Saved" : fault ? "Not saved" : draft.isHeld ? "Typing…" : "Saving…";
    setText(mark, draft.isGone ? "Deleted" : state);
    mark.dataset.state = mark.textContent ?? "";
    const facts = { fault, state, trouble: draft.trouble, notes: draft.trial.notes, clashes: draft.clashes };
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
