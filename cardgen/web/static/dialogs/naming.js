// Making, copying and renaming, and taking any change back.
/** @import { Draft } from "../logic/edit_buffer.js" */
/** @import { Address, Summary } from "../types.js" */
import { ask, Refusal } from "../logic/api.js";
import { openDialog, orToast, toast } from "../parts/dialog.js";
import { keepGuesses } from "../logic/guesses.js";
import { make } from "../parts/make.js";
import { feelPulse, linkToForm } from "../logic/session.js";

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

/** @param {object} order See making.py. */
export async function create(order) {
  const made = await ask("create", order);
  keepGuesses(made.file, []);
  await feelPulse();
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

/**
 * Saves a change that needs no form.
 * @param {Address} address
 * @param {import("../types.js").Edit[]} edits
 */
export async function saveEdits(address, edits, agreed = false) {
  const { file, index, version } = await ask("open", address);
  const { saved, trial } = await ask("save", { file, index, version, edits, agreed });
  const [note] = trial.notes.filter((/** @type {{severity: string}} */ { severity }) => severity === "error");
  if (!saved) throw Refusal.of(422, note.message.slice(0, -1), note.hint);
  await feelPulse();
}

/**
 * @param {"undo" | "redo"} way
 * @param {Draft} [draft] Edits that could not be saved are the first to be undone, and so to be done again.
 */
export function takeBack(way, draft) {
  return orToast(async () => {
    await draft?.save();
    if (draft && !draft.isGone && (way === "undo" ? draft.edits : draft.undone).length) return draft.takeBack(way);
    const { label } = await ask(way).finally(feelPulse);
    return toast(label ? `${way === "undo" ? "Undone" : "Done again"}: ${label}.` : `There is nothing to ${way}.`);
  });
}
