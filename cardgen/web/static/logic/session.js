// What all screens know: the project, and whether its files have changed.
/** @import { Address, Project, Summary } from "../types.js" */
import { ask } from "./api.js";

export const session = Object.assign(new EventTarget(), {
  folder: "",
  version: "",
  undo: "",
  redo: "",
  trashed: 0,
  run: { command: "cardgen edit", folder: "" },
  /** @type {{file: string, name: string}[]} The definitions that have an unsaved form, in any tab. */
  unsaved: [],
});

/** @type {Map<string, Promise<any>>} */
const known = new Map();

// Tells listeners of a "change" if any file is not as it was.
export async function feelPulse() {
  const { unsaved, ...pulse } = await ask("pulse");
  // Another project may be served at this address now, and nothing on the page is about that one.
  if (session.folder && pulse.folder !== session.folder) {
    location.replace("/");
    await new Promise(() => {});
  }
  const hasChanged = pulse.version !== session.version || pulse.trashed !== session.trashed;
  Object.assign(session, pulse);
  if (hasChanged) known.clear();
  setUnsaved(unsaved);
  session.dispatchEvent(new Event("pulse"));
  if (hasChanged) session.dispatchEvent(new Event("change"));
}

/** @param {typeof session.unsaved} unsaved */
export function setUnsaved(unsaved) {
  const isNews = JSON.stringify(unsaved) !== JSON.stringify(session.unsaved);
  session.unsaved = unsaved;
  if (isNews) session.dispatchEvent(new Event("unsaved"));
}

/**
 * A save of this page's own is no news, unless something else had changed before it.
 * @param {string} before
 * @param {string} after
 */
export function ownChange(before, after) {
  if (session.version === before) session.version = after;
  known.clear();
}

// A server that has started again knows none of the old pictures' keys.
export function forget() {
  known.clear();
}

/** @returns {Promise<Project>} */
export const project = () => askOnce("project");

/** @returns {Promise<Summary[]>} */
export const bundled = () => askOnce("bundled").then(({ entries }) => entries);

/**
 * What a definition of this game may name: the user's own, and then the bundled ones that those do not hide.
 * @param {string} game
 * @returns {Promise<{own: Summary[], bundled: Summary[]}>}
 */
export async function nameable(game) {
  const own = (await project()).entries.filter((entry) => entry.game === game && entry.kind !== "scenario");
  const others = (await bundled()).filter((card) => card.game === game && card.kind !== "scenario");
  return { own, bundled: others.filter((card) => !own.some(({ name }) => name === card.name)) };
}

/** @param {{kind: string}} entry */
export const isCard = ({ kind }) => kind !== "fleet" && kind !== "scenario";

/**
 * @param {string} screen
 * @param {Record<string, string | number>} [query]
 */
export function linkTo(screen, query = {}) {
  const words = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)])).toString();
  return `#/${screen}${words && "?"}${words}`;
}

/** @param {Address} address */
export const linkToForm = ({ file, index, name }) => linkTo("edit", { file, index, name });

/** @param {string} action */
function askOnce(action) {
  if (!known.has(action)) {
    const asked = ask(action);
    known.set(action, asked);
    asked.catch(() => known.delete(action));
  }
  return /** @type {Promise<any>} */ (known.get(action));
}
