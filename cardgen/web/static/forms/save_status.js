// Says whether a form is saved, and if not, why not and what can be done.
/** @import { EditBuffer } from "../logic/edit_buffer.js" */
/** @import { ShownNote } from "../types.js" */
/** @import { Form } from "./form.js" */
import { keep } from "../logic/unsaved_forms.js";
import { counted } from "../logic/words.js";
import { toast } from "../parts/dialog.js";
import { button, fill, isTextBox, make, setText } from "../parts/dom.js";

const KEPT = "Not saved, but your changes are kept. ";

/**
 * @param {EditBuffer} buffer
 * @param {Form} form
 * @param {(note: ShownNote) => void} [goTo]
 */
export function saveStatus(buffer, form, goTo = (note) => form.goTo(note.key)) {
  const mark = make("span", { class: "saved", role: "status" });
  const banner = make("div", { class: "banners", "aria-live": "polite" });
  const discard = async () => {
    const dropped = await buffer.discard();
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
      const what = buffer.clashes.map((name) => name.replaceAll("_", " ")).join(", ");
      const words = `Another program or tab has changed this${what && ` (${what})`}. Your changes here are not saved.`;
      const mine = button("Put mine on top", () => buffer.layOverTheirs());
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
        make("span", {}, buffer.edits.length && make("b", {}, KEPT), buffer.trouble),
        button("Try again", () => buffer.refresh()),
        buffer.edits.length && button("Discard my changes", discard),
      ),
    question: () =>
      make(
        "p",
        "banner warning",
        make("span", {}, make("b", {}, "Not saved yet. "), buffer.question),
        button("Choose another name", () => form.goTo(["name"])),
        button("Use this name anyway", () => buffer.agree()),
      ),
    errors: () => {
      const errors = buffer.check.notes.filter((note) => note.severity === "error");
      const first = errors.find((note) => note.key.length);
      const lead = buffer.edits.length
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
        buffer.edits.length && button("Discard my changes", discard),
      );
    },
  };

  const show = () => {
    const fault = faultOf(buffer);
    const state = !buffer.edits.length ? "Saved" : fault ? "Not saved" : buffer.isHeld ? "Typing…" : "Saving…";
    setText(mark, buffer.isGone ? "Deleted" : state);
    mark.dataset.state = mark.textContent ?? "";
    const { trouble, question, check, clashes } = buffer;
    const facts = { fault, state, trouble, question, notes: check.notes, clashes };
    fill(banner, fault ? [facts] : [], () => banners[fault]());
  };
  // Leaving a box, or Enter in it, ends the wait for more.
  for (const event of ["change", "focusout"]) {
    form.element.addEventListener(event, ({ target }) => isTextBox(target) && buffer.save());
  }
  buffer.addEventListener("status", show);
  buffer.addEventListener("values", () => form.render());
  show();
  return { mark, banner };
}

/**
 * The first of the things that stand in the way of saving, by the name of its banner.
 * @param {EditBuffer} buffer
 */
function faultOf({ isGone, theirs, trouble, hasErrors, question }) {
  const faults = { gone: isGone, conflict: theirs, trouble, errors: hasErrors, question };
  return Object.entries(faults).find(([, holds]) => holds)?.[0] ?? "";
}
