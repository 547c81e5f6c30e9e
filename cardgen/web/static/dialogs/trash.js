// Deleting to the project's trash, and restoring from it.
/** @import { EditBuffer } from "../logic/edit_buffer.js" */
/** @import { Address, Summary, Trashed } from "../types.js" */
import { ask } from "../logic/api.js";
import { isCard, linkTo, refreshStatus } from "../logic/session.js";
import { counted, sentence, spoken } from "../logic/words.js";
import { openDialog, orToast, toast, withConsent } from "../parts/dialog.js";
import { button, make } from "../parts/dom.js";

/**
 * @param {Summary & Address} entry
 * @param {EditBuffer} [buffer] Its form, if that is open.
 */
export function remove(entry, buffer) {
  return withConsent(`Delete ${entry.name}`, "Delete", async (agreed) => {
    await buffer?.save();
    const { file, index, name } = buffer?.address ?? entry;
    const { id, namedBy } = await ask("delete", { file, index, name, agreed });
    if (buffer) location.hash = linkTo(isCard(entry) ? "cards" : "battles");
    const users = namedBy.length ? ` It is still named by ${namedBy.join(", ")}.` : "";
    // This takes back the deletion and nothing else, whatever has been done since.
    const undo = button("Undo", () => orToast(() => restore(id, name, true)));
    toast(`Moved ${name} to the trash.${users}`, undo);
    await refreshStatus();
  });
}

export async function trashDialog() {
  const entries = await ask("trash");
  /** @param {Trashed} entry */
  const row = ({ id, name, kind, deleted }) => {
    const when = new Date(deleted).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    const act = () => {
      dialog.close();
      withConsent(`Restore ${name}`, "Restore", (agreed) => restore(id, name, agreed));
    };
    return make(
      "li",
      {},
      make("span", {}, make("b", {}, name || "No name"), make("span", "about", `${sentence(spoken(kind))} · deleted ${when}`)),
      button("Restore", act, { "aria-label": `Restore ${name}` }),
    );
  };
  const { dialog } = openDialog({
    title: "Trash",
    body: [
      make("p", {}, "What you delete stays here, with its picture, until you empty the trash."),
      make("ul", "trash", entries.map(row)),
      make("p", {}, button("Empty the trash…", () => emptyDialog(entries.length), "plain")),
    ],
  });
}

/** @param {number} count */
function emptyDialog(count) {
  const words = `This deletes ${counted(count, "thing")} for good, once the editor has stopped. Until then, Undo works.`;
  const act = () => ask("empty").then(refreshStatus);
  openDialog({ title: "Empty the trash", body: [make("p", {}, words)], action: "Empty it", act });
}

/**
 * @param {string} id
 * @param {string} oldName
 * @param {boolean} agreed
 */
async function restore(id, oldName, agreed) {
  const { name } = await ask("restore", { id, agreed });
  toast(name === oldName ? `Restored ${name}.` : `Restored as ${name}, since you have another ${oldName} now.`);
  await refreshStatus();
}
