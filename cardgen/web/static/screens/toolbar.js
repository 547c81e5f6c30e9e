// The band above the editor's screens: the project's title, the tabs, and Undo and Redo with their keys.
/** @import { EditBuffer } from "../logic/edit_buffer.js" */
/** @import { Screen } from "../types.js" */
import { renameDialog } from "../dialogs/naming.js";
import { takeBack } from "../logic/saving.js";
import { linkTo, project, session } from "../logic/session.js";
import { orToast, toast } from "../parts/dialog.js";
import { byId, isTextBox, setText } from "../parts/dom.js";

/** @type {EditBuffer | undefined} That of the form on the screen. */
let buffer;

export function startToolbar() {
  byId("undo").onclick = () => undoOrRedo("undo");
  byId("redo").onclick = () => undoOrRedo("redo");
  document.addEventListener("keydown", onKey);
  session.addEventListener("status", showHistory);
  // A form is saved often, and reading the whole project each time would slow its card.
  session.addEventListener("change", () => buffer || showTitle());
}

/**
 * @param {Screen} screen
 * @param {string} name
 */
export function showToolbar(screen, name) {
  buffer = screen.buffer;
  const tab = screen.element.querySelector(".back")?.getAttribute("href") ?? linkTo(name);
  for (const link of document.querySelectorAll("nav a"))
    link.ariaCurrent = link.getAttribute("href") === tab ? "page" : null;
  showTitle();
}

/** @param {"undo" | "redo"} way */
const undoOrRedo = (way) => orToast(() => takeBack(way, buffer).then((words) => words && toast(words)));

async function showTitle() {
  const now = await project().catch(() => null);
  if (!now) return;
  setText(byId("deck-title"), now.title);
  byId("deck-title").onclick = () => renameDialog({ file: now.settingsFile, index: 0, name: "" }, "title", now.title);
}

function showHistory() {
  for (const way of /** @type {const} */ (["undo", "redo"])) {
    const label = buffer?.[way === "undo" ? "edits" : "undone"].length ? "Your last change" : session[way];
    Object.assign(byId(way), { title: label, ariaDisabled: String(!label) });
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
  const key = event.key.toLowerCase();
  // In a text box, these keys are the box's own.
  const isTyping = isTextBox(event.target);
  if (key === "s") buffer?.save();
  else if (!isTyping && (key === "z" || key === "y")) undoOrRedo(key === "y" || event.shiftKey ? "redo" : "undo");
  else return;
  event.preventDefault();
}
