// Saving outside a form, and taking any change back.
/** @import { Address, Edit } from "../types.js" */
/** @import { EditBuffer } from "./edit_buffer.js" */
import { ask, Refusal } from "./api.js";
import { refreshStatus } from "./session.js";

/**
 * Saves a change that needs no form.
 * @param {Address} address
 * @param {Edit[]} edits
 */
export async function saveEdits(address, edits, agreed = false) {
  const { file, index, version } = await ask("open", address);
  const { saved, check } = await ask("save", { file, index, version, edits, agreed });
  const [note] = check.notes.filter(({ severity }) => severity === "error");
  if (!saved) throw Refusal.of(422, note.message.slice(0, -1), note.hint);
  await refreshStatus();
}

/**
 * @param {"undo" | "redo"} way
 * @param {EditBuffer} [buffer] Edits that could not be saved are the first to be undone, and so to be done again.
 * @returns {Promise<string>} What to tell the user, unless the form shows it.
 */
export async function takeBack(way, buffer) {
  await buffer?.save();
  if (buffer && !buffer.isGone && (way === "undo" ? buffer.edits : buffer.undone).length) {
    await buffer.takeBack(way);
    return "";
  }
  const { label } = await ask(way).finally(refreshStatus);
  return label ? `${way === "undo" ? "Undone" : "Done again"}: ${label}.` : `There is nothing to ${way}.`;
}
