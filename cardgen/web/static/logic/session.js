// What all screens know: the project, and whether its files have changed.
/** @import { Actions, Address, Summary, UnsavedPlace } from "../types.js" */
import { ask } from "./api.js";

export const session = Object.assign(new EventTarget(), {
  folder: "",
  version: "",
  undo: "",
  redo: "",
  trashed: 0,
  isLost: false, // the server did not answer when it was last asked
  run: { command: "cardgen", folder: "" },
  /** @type {UnsavedPlace[]} The definitions that have an unsaved form, in any tab. */
  unsaved: [],
});

/** @type {Map<string, Promise<any>>} */
const known = new Map();

// Tells listeners of a "change" if any file is not as it was.
export async function refreshStatus() {
  const { unsaved, ...status } = await ask("status");
  // Another project may be served at this address now, and nothing on the page is about that one.
  if (session.folder && status.folder !== session.folder) {
    location.replace("/");
    await new Promise(() => {});
  }
  const hasChanged = status.version !== session.version || status.trashed !== session.trashed;
  Object.assign(session, status);
  if (hasChanged) known.clear();
  setUnsaved(unsaved);
  session.dispatchEvent(new Event("status"));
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
export function forgetReplies() {
  known.clear();
}

export const project = () => askOnce("project");

export const bundled = () => askOnce("bundled");

// The bundled scenarios that none of the user's own hides.
export async function otherScenarios() {
  const own = (await project()).entries.filter(({ kind }) => kind === "scenario");
  return (await bundled()).filter(({ kind, name }) => kind === "scenario" && !own.some((one) => one.name === name));
}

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

/** @param {Partial<Address> & {file: string}} address */
export const linkToForm = ({ file, index = 0, name = "" }) => linkTo("edit", { file, index, name });

/**
 * @template {"project" | "bundled"} Name
 * @param {Name} action
 * @returns {Promise<Actions[Name]["reply"]>}
 */
function askOnce(action) {
  if (!known.has(action)) {
    const asked = ask(action);
    known.set(action, asked);
    asked.catch(() => known.delete(action));
  }
  return /** @type {Promise<any>} */ (known.get(action));
}
