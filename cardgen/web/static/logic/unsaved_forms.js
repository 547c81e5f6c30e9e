// Forms that are not saved yet. The server keeps them (see unsaved.py), so that any tab on any port can take them up.
// Until it has one, as while it is stopped, the browser holds it.
/** @import { Address, Opened, UnsavedForm } from "../types.js" */
import { ask, explained } from "./api.js";
import { session, setUnsaved } from "./session.js";
import { recall, remember, remembered, tabsOwn } from "./storage.js";

/** @type {Map<string, UnsavedForm>} Those that the server does not have yet, by id. */
const waiting = new Map();
let sending = Promise.resolve();

const slotOf = (id = "") => `draft:${session.folder}:${id}`;

/** @param {UnsavedForm} form One with no edits is forgotten. */
export function keep(form) {
  waiting.set(form.id, form);
  remember(slotOf(form.id), form);
}

// One request at a time, so that an older state of a form cannot overtake a newer.
export function sendKept() {
  const send = async () => {
    for (const [id, form] of [...waiting]) {
      const { unsaved } = await ask("keep", form);
      if (waiting.get(id) === form) {
        waiting.delete(id);
        remember(slotOf(id), null);
      }
      setUnsaved(unsaved);
    }
  };
  // What is refused goes on waiting, and is sent with the next.
  return (sending = sending.then(send).catch((error) => void explained(error)));
}

// Sends also what a page left in this browser when it was closed or reloaded.
export function sendLeftBehind() {
  for (const slot of remembered(slotOf())) {
    const id = slot.slice(slotOf().length);
    if (!waiting.has(id)) waiting.set(id, { ...recall(slot), id });
  }
  return sendKept();
}

/** @param {Address} address */
export function isKept({ file, name }) {
  return waitingFor(file, name).length > 0 || session.unsaved.some((own) => own.file === file && own.name === name);
}

/**
 * The unsaved form to carry on with: this tab's own if it has one, and otherwise the latest.
 * @param {Opened} opened
 * @param {string} newId The one that this tab's form has from now on.
 */
export function takeUp({ file, values, unsaved }, newId) {
  const ownId = tabsOwn(`draft:${file}:${values.name}`, newId);
  const forms = [...waitingFor(file, values.name ?? ""), ...unsaved.filter(({ id }) => !waiting.has(id))];
  return forms.find(({ id }) => id === ownId) ?? forms.at(0);
}

/**
 * @param {string} file
 * @param {string} name
 */
function waitingFor(file, name) {
  const isOfIt = (/** @type {UnsavedForm} */ { saved }) => saved.file === file && (saved.values.name ?? "") === name;
  return [...waiting.values()].filter((form) => form.edits.length && isOfIt(form));
}
