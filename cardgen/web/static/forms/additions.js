// The foot of a card's own section: what the user has added to its kind, and the way to add more.
/** @import { EditBuffer } from "../logic/edit_buffer.js" */
/** @import { Added } from "../types.js" */
import { additionDialog } from "../dialogs/addition.js";
import { spoken } from "../logic/words.js";
import { orToast } from "../parts/dialog.js";
import { button, make } from "../parts/dom.js";

/** @param {EditBuffer} buffer */
export function additionList(buffer) {
  const { added, kind } = buffer.opened;
  /** @type {(part: Added["part"], name?: string) => () => unknown} */
  const open = (part, name) => () => orToast(() => additionDialog(buffer, part, name));
  /** @param {Added} own */
  const row = ({ part, name, formula }) => {
    const noun = part === "fields" ? "field" : "stat";
    const about = { id: `added:${part}:${encodeURIComponent(name)}`, "aria-label": `Change the ${noun} ${name}` };
    return make(
      "li",
      {},
      make("span", {}, make("b", {}, name), " ", make("span", "about", formula ? `= ${formula}` : `a ${noun}`)),
      button("Change", open(part, name), { ...about, class: "small" }),
    );
  };
  const lead = `Give every ${spoken(kind)} a field to fill in, or a stat that is worked out from the others.`;
  return make(
    "div",
    "additions",
    added.length ? make("ul", {}, added.map(row)) : make("p", "about", lead),
    button("Add a field", open("fields"), { id: "add:field", class: "add" }),
    button("Add a stat", open("stats"), { id: "add:stat", class: "add" }),
  );
}
