// What is entered after a battle. The server keeps it until it is saved (see unsaved_results.py). Until the server has
// an entry, as while it is stopped, the browser holds it.
/** @import { Result } from "../types.js" */
import { ask, explained } from "./api.js";
import { session } from "./session.js";
import { recall, remember } from "./storage.js";

/** @param {Result} result */
export const idOf = ({ side, vessel }) => `${side}/${vessel ?? ""}`;

/** @param {Result} result */
const isBlank = (result) => Object.keys(result).every((name) => ["side", "vessel", "seen"].includes(name));

export class EnteredResults {
  /** @type {Map<string, Result>} */
  #entries = new Map();
  /** @type {Map<string, Result>} Those that the server does not have yet. */
  #waiting = new Map();
  #sending = Promise.resolve();
  #scenario;

  /**
   * @param {string} scenario
   * @param {Result[]} kept The server's.
   */
  constructor(scenario, kept) {
    this.#scenario = scenario;
    for (const result of recall(this.#slot) ?? []) this.#waiting.set(idOf(result), result);
    this.follow(kept);
    this.send();
  }

  get #slot() {
    return `results:${session.folder}:${this.#scenario}`;
  }

  get all() {
    return [...this.#entries.values()].filter((result) => !isBlank(result));
  }

  /**
   * Takes up what other tabs have entered or saved.
   * @param {Result[]} kept
   */
  follow(kept) {
    this.#entries = new Map([...kept, ...this.#waiting.values()].map((result) => [idOf(result), result]));
  }

  /**
   * @param {number} side
   * @param {string} [vessel]
   */
  of(side, vessel) {
    const result = this.#entries.get(idOf({ side, vessel }));
    return result && !isBlank(result) ? result : undefined;
  }

  /** @param {Result} result Its empty values are dropped. */
  set(result) {
    const given = Object.entries(result).filter(([, value]) => value === 0 || (value && JSON.stringify(value) !== "{}"));
    const tidy = { ...Object.fromEntries(given), side: result.side };
    for (const map of [this.#entries, this.#waiting]) map.set(idOf(tidy), tidy);
    remember(this.#slot, [...this.#waiting.values()]);
  }

  /** @param {Result} result */
  clear({ side, vessel }) {
    this.set({ side, vessel });
  }

  // One request at a time, so that an older entry cannot overtake a newer. What is refused is sent with the next.
  send() {
    const send = async () => {
      const results = [...this.#waiting.values()];
      if (!results.length) return;
      await ask("keep_results", { scenario: this.#scenario, results });
      for (const result of results) if (this.#waiting.get(idOf(result)) === result) this.#waiting.delete(idOf(result));
      remember(this.#slot, this.#waiting.size ? [...this.#waiting.values()] : null);
    };
    return (this.#sending = this.#sending.then(send).catch((error) => void explained(error)));
  }
}
