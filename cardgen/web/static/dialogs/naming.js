// Asking for a name: to make a definition, to copy one or to rename one.
/** @import { Address, NewDefinition, Summary } from "../types.js" */
import { ask } from "../logic/api.js";
import { keepGuesses } from "../logic/guesses.js";
import { saveEdits } from "../logic/saving.js";
import { linkToForm, refreshStatus } from "../logic/session.js";
import { openDialog } from "../parts/dialog.js";
import { make } from "../parts/dom.js";

/**
 * @param {string} [value]
 * @param {string} [label]
 */
export function nameField(value = "", label = "Name") {
  const box = make("input", {
    id: "new-name",
    value,
    required: true,
    maxlength: 80,
    autocomplete: "off",
    autofocus: true,
  });
  box.onfocus = () => box.select();
  return { box, element: make("div", "field long", make("label", { for: box.id }, label), box) };
}

/** @param {NewDefinition} wanted */
export async function create(wanted) {
  const made = await ask("create", wanted);
  keepGuesses(made.file, []);
  await refreshStatus();
  location.hash = linkToForm(made);
}

/** @param {Summary & Address} entry */
export function copyDialog({ file, index, name, game, kind }) {
  const { box, element } = nameField(`${name.slice(0, 77)} II`, "The copy’s name");
  const act = (agreed = false) => create({ game, kind, name: box.value, own: { file, index, name }, agreed });
  openDialog({ title: `Copy ${name}`, body: [element], action: "Make the copy", act });
}

/**
 * @param {Address} address
 * @param {string} field `name`, or the project's `title`.
 * @param {string} now
 */
export function renameDialog({ file, index, name }, field, now) {
  const { box, element } = nameField(now, `Its new ${field}`);
  const act = async (agreed = false) => {
    await saveEdits({ file, index, name }, [{ op: "set", key: [field], value: box.value.trim() }], agreed);
  };
  openDialog({ title: `Rename ${now}`, body: [element], action: "Rename", act });
}
