// A form's edits on their way to the file. Each is tried at once, and saved as soon as it is sound and the user pauses.
// Until then the browser keeps them, so that they outlast a reload or a stopped server.
/** @import { Address, Edit, Saved, Trial, Values } from "./types.js" */
import { ask, explained, Refusal } from "./api.js";
import { isTextBox } from "./make.js";
import { recall, remember } from "./memory.js";
import { ownChange, session } from "./session.js";
import { alike, applied, at, idOf } from "./values.js";

const PAUSE = 600; // milliseconds

/** @param {{file: string, name: string}} address */
const slotOf = ({ file, name }) => `draft:${session.folder}:${file}:${name}`;

/** @param {Address} address */
export const hasDraft = (address) => Boolean(recall(slotOf(address)));

/** @param {Edit} edit */
const isOfOneValue = ({ op, key }) => op === "set" || (op === "remove" && typeof key.at(-1) === "string");

// It tells of "trial" (a new result), "values" (changed other than by the form) and "status".
export class Draft extends EventTarget {
  /** @type {Edit[]} */
  edits = [];
  /** @type {Trial} */
  trial = { notes: [] };
  /** @type {Saved | null} The file's version, where it changed under unsaved edits. */
  theirs = null;
  trouble = ""; // why the last request failed
  isGone = false;
  group = "";
  /** @type {Saved} */
  #saved;
  #sent = 0;
  #wanted = new Set();
  #timer = 0;
  /** @type {Promise<void> | null} */
  #working = null;

  /** @param {Saved} saved */
  constructor(saved) {
    super();
    this.#saved = saved;
    const kept = recall(slotOf(this.address));
    // The page may have gone just as its last save arrived.
    if (kept && !alike(kept.edits.reduce(applied, kept.saved.values), saved.values)) {
      this.edits = kept.edits;
      if (kept.saved.version !== saved.version) [this.#saved, this.theirs] = [kept.saved, saved];
    } else if (kept) this.#keep();
    this.values = this.#edited();
    this.#want(this.edits.length ? "save" : "try");
  }

  /** @returns {Address} */
  get address() {
    return { file: this.#saved.file, index: this.#saved.index, name: this.#saved.values.name ?? "" };
  }

  // A name waits until it is whole, since other files are changed to follow it. A box that has been emptied waits too,
  // or else its line would lose its place and its comment before the new value is typed.
  get isHeld() {
    const box = document.activeElement;
    return isTextBox(box) && (box.id === idOf(["name"]) || !box.value.trim());
  }

  get hasErrors() {
    return this.trial.notes.some((note) => note.severity === "error");
  }

  // The top fields that the other program changed.
  get clashes() {
    const [mine, theirs] = [this.#saved.values, this.theirs?.values ?? this.#saved.values];
    return Object.keys({ ...mine, ...theirs }).filter((name) => !alike(mine[name], theirs[name]));
  }

  get isBusy() {
    return Boolean(this.#working);
  }

  /** @param {...Edit} edits */
  edit(...edits) {
    for (const edit of edits) {
      const last = this.edits.length > this.#sent ? this.edits.at(-1) : null;
      const isRetyped = last && String(last.key) === String(edit.key) && [last, edit].every(isOfOneValue);
      this.edits = [...(isRetyped ? this.edits.slice(0, -1) : this.edits), edit];
      this.values = applied(this.values, edit);
    }
    this.#keep();
    this.#want("try");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.isHeld || this.save(), PAUSE);
  }

  async save() {
    clearTimeout(this.#timer);
    await (this.edits.length ? this.#want("save") : this.#working);
  }

  /** @param {number} [count] How many of the last edits to drop. All, if not given. */
  async discard(count = Infinity) {
    await this.#working;
    this.#replace(this.edits.slice(0, Math.max(0, this.edits.length - count)));
  }

  // An edit by place in a list could hit the wrong entry in a list that they changed, so mine replaces that whole.
  layOverTheirs() {
    const { clashes, values } = this;
    const isRisky = (/** @type {Edit} */ { key }) =>
      clashes.includes(String(key[0])) && key.some((part) => typeof part === "number");
    const whole = new Set(this.edits.filter(isRisky).map(({ key }) => key[0]));
    const edits = this.edits.filter(({ key }) => !whole.has(key[0]));
    for (const name of whole)
      edits.push({ op: values[name] ? "set" : "remove", key: [name], value: at(values, [name]) });
    this.#replace(edits, true);
  }

  // Takes in what another program, another tab or Undo did to the file.
  async refresh() {
    await this.#want("open");
  }

  /**
   * @param {Edit[]} edits
   * @param {boolean} [onTheirs]
   */
  #replace(edits, onTheirs = !edits.length) {
    remember(slotOf(this.address), null);
    if (this.theirs && onTheirs) [this.#saved, this.theirs] = [this.theirs, null];
    this.edits = edits;
    this.values = this.#edited();
    this.#keep();
    this.#tell("values");
    this.#want(edits.length ? "save" : "try");
  }

  #edited() {
    return /** @type {Values} */ (this.edits.reduce(applied, this.#saved.values));
  }

  #keep() {
    const { file, index, among, version, values } = this.#saved;
    remember(
      slotOf(this.address),
      this.edits.length ? { saved: { file, index, among, version, values }, edits: this.edits } : null,
    );
  }

  /** @param {"try" | "save" | "open"} task */
  #want(task) {
    this.#wanted.add(task);
    this.#tell("status");
    return (this.#working ??= this.#work());
  }

  // One request at a time, each with all the edits so far: fast typing skips states rather than queueing them.
  // The first leaves at once, ahead of any rebuilding of the form.
  async #work() {
    while (this.#wanted.size) {
      try {
        if (this.#wanted.delete("open")) await this.#reopen();
        // Every branch waits, so that `#working` is set before it is cleared.
        else if (this.theirs || this.isGone) await this.#wanted.clear();
        else if (this.#wanted.delete("save") && this.edits.length) await this.#send();
        else await this.#try();
        this.trouble = "";
      } catch (error) {
        this.trouble = explained(error);
        if (error instanceof Refusal && error.isConflict) this.#wanted.add("open");
      }
      this.#sent = 0;
      this.#tell("status");
    }
    this.#working = null;
  }

  async #try() {
    this.#wanted.delete("try");
    this.#take(await ask("try", this.request));
  }

  async #send() {
    this.#wanted.delete("try");
    this.#sent = this.edits.length;
    const { saved, trial, versions } = await ask("save", this.request);
    if (saved) {
      ownChange(versions[0], versions[1]);
      const hasNewBase = saved.values.like !== this.#saved.values.like;
      remember(slotOf(this.address), null);
      [this.#saved, this.edits] = [saved, this.edits.slice(this.#sent)];
      this.#keep();
      this.#tell("saved");
      if (hasNewBase) this.#replace(this.edits);
    }
    this.#take(trial);
  }

  async #reopen() {
    /** @type {Saved | null} */
    const now = await ask("open", { ...this.address, among: this.#saved.among }).catch((error) => {
      if (error instanceof Refusal && error.status === 404) return null;
      throw error;
    });
    this.isGone = !now;
    if (!now) return;
    if (now.version === this.#saved.version && alike(now.values, this.#saved.values)) {
      [this.#saved, this.theirs] = [now, null];
      this.#wanted.add(this.edits.length && !this.isHeld ? "save" : "try");
    } else {
      this.theirs = now;
      if (!this.edits.length || alike(now.values, this.values)) this.#replace([]);
    }
  }

  get request() {
    const { file, index, version } = this.#saved;
    const keys = new Set(this.edits.map(({ op, key }) => (op === "set" ? String(key) : Math.random())));
    // Typing in one field is one step to undo, however often it is saved on the way.
    const group = this.group || (keys.size === 1 ? `${file}:${index}:${visit}:${[...keys]}` : "");
    // Drawing pixels takes half the time of a change, so no more are drawn than the screen can show.
    const size = devicePixelRatio * Math.min(innerWidth, 1560) > 2000 || innerWidth < 860 ? "medium" : "small";
    return { file, index, version, edits: this.edits, group, size };
  }

  /** @param {Trial} trial */
  #take(trial) {
    this.trial = trial;
    this.#tell("trial");
  }

  /** @param {string} news */
  #tell(news) {
    this.dispatchEvent(new Event(news));
  }
}

// Changes with each move of the keyboard's place, or click.
let visit = Math.random();
for (const event of ["focusin", "click"]) document.addEventListener(event, () => (visit = Math.random()));
