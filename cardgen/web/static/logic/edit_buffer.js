// A form's edits on their way to the file. Each is checked at once, and saved when it is sound and the user pauses.
// Until then they are kept, so that they outlast a reload or a stopped server.
/** @import { Address, CheckView, Edit, Opened, Saved, UnsavedForm, Values } from "../types.js" */
import { ask, explained, Refusal } from "./api.js";
import { ownChange } from "./session.js";
import { keep, sendKept, takeUp } from "./unsaved_forms.js";
import { alike, applied, differing } from "./values.js";

const PAUSE = 600; // milliseconds

/** @param {Edit} edit */
const isOfOneValue = ({ op, key }) => op === "set" || (op === "remove" && typeof key.at(-1) === "string");

/**
 * A variant's values change with its base, though its own text does not.
 * @param {Saved} first
 * @param {Saved} second
 */
const isSame = (first, second) => first.version === second.version && alike(first.values, second.values);

/**
 * @typedef {object} Typing What the buffer needs to know of the page.
 * @property {() => boolean} isHeld Whether the user is in the middle of something that should not be saved yet.
 * @property {() => number} visit Changes whenever the user moves to another field.
 * @property {() => "small" | "medium"} pictureSize
 */

// Its events are "check" (a new result), "values" (changed other than by the form), "opened", "saved" and "status".
export class EditBuffer extends EventTarget {
  /** @type {Edit[]} */
  edits = [];
  /** @type {Edit[]} Those that Undo took back before they were saved, the latest last. */
  undone = [];
  /** @type {CheckView} */
  check = { notes: [] };
  /** @type {Saved | null} The file's version, where it changed under unsaved edits. */
  theirs = null;
  trouble = ""; // why the last request failed
  question = ""; // what the user must agree to before a new name is saved
  isGone = false;
  group = "";
  /** @type {Saved} */
  #saved;
  #id = crypto.randomUUID();
  #isKept = false;
  #agreed = false;
  #sent = 0;
  #wanted = new Set();
  #timer = 0;
  #typing;
  /** @type {Promise<void> | null} */
  #working = null;

  /**
   * @param {Opened} opened
   * @param {Typing} typing
   */
  constructor(opened, typing) {
    super();
    this.#typing = typing;
    this.#saved = opened;
    this.opened = opened; // as it was last opened. Its form changes with the game and the settings
    const kept = takeUp(opened, this.#id);
    // The page may have gone just as its last save arrived.
    if (kept && !alike(kept.edits.reduce(applied, kept.saved.values), opened.values)) {
      this.edits = kept.edits;
      if (!isSame(kept.saved, opened)) [this.#saved, this.theirs] = [kept.saved, opened];
    }
    // It is kept under a new id, since the tab that had it may still be open, and go its own way.
    this.#keep();
    if (kept) keep({ ...kept, edits: [] });
    this.values = this.#edited();
    this.#want(this.#isOnlyRenamed ? "merge" : this.edits.length ? "save" : "check");
  }

  // The definition as it stands in its file.
  get text() {
    return this.#saved.text;
  }

  /** @returns {Address} */
  get address() {
    return { file: this.#saved.file, index: this.#saved.index, name: this.#saved.values.name ?? "" };
  }

  get isHeld() {
    return this.#typing.isHeld();
  }

  get hasErrors() {
    return this.check.notes.some((note) => note.severity === "error");
  }

  // The top fields that the other program changed.
  get clashes() {
    return differing(this.#saved.values, this.theirs?.values ?? this.#saved.values);
  }

  // The form's changes then follow the card, with nothing to ask.
  get #isOnlyRenamed() {
    return String(this.clashes) === "name" && this.values.name === this.#saved.values.name;
  }

  get isBusy() {
    return Boolean(this.#working);
  }

  /** @param {...Edit} edits */
  edit(...edits) {
    this.undone = [];
    for (const edit of edits) {
      const last = this.edits.length > this.#sent ? this.edits.at(-1) : null;
      const isRetyped = last && String(last.key) === String(edit.key) && [last, edit].every(isOfOneValue);
      // The next edit to a group that was switched on must not undo the return of its lines.
      this.edits = [...(isRetyped && !last.earlier ? this.edits.slice(0, -1) : this.edits), edit];
      this.values = applied(this.values, edit);
      if (edit.key[0] === "name") [this.question, this.#agreed] = ["", false];
    }
    this.#keep();
    this.#want("check");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.isHeld || this.save(), PAUSE);
  }

  async save() {
    clearTimeout(this.#timer);
    await (this.edits.length ? this.#want("save") : this.#working);
    await sendKept();
  }

  // Answers `question` with yes.
  agree() {
    [this.question, this.#agreed] = ["", true];
    return this.save();
  }

  /** @returns {Promise<UnsavedForm>} The form as it was. */
  async discard() {
    await this.#working;
    const before = this.#asKept();
    this.#replace([]);
    return before;
  }

  /** @param {"undo" | "redo"} way Moves the last edit that is not saved to `undone`, or back. */
  async takeBack(way) {
    await this.#working;
    const [edits, undone] = [[...this.edits], [...this.undone]];
    if (way === "undo") undone.push(...edits.splice(-1));
    else edits.push(...undone.splice(-1));
    const isOnSameText = !this.theirs || edits.length > 0;
    this.#replace(edits);
    if (isOnSameText) this.undone = undone;
  }

  // Makes the form's changes again, on top of the other program's.
  layOverTheirs() {
    return this.#want("merge");
  }

  // Another tab may have taken this form up, and dropped it.
  keepAgain() {
    this.#keep();
    return sendKept();
  }

  // Takes in what another program, another tab or Undo did to the file.
  async refresh() {
    this.#keep();
    await this.#want("open");
  }

  /**
   * @param {Edit[]} edits
   * @param {boolean} [onTheirs]
   */
  #replace(edits, onTheirs = !edits.length) {
    [this.question, this.undone] = ["", []];
    if (this.theirs && onTheirs) [this.#saved, this.theirs] = [this.theirs, null];
    this.edits = edits;
    this.values = this.#edited();
    this.#keep();
    this.#tell("values");
    this.#want(edits.length ? "save" : "check");
  }

  #edited() {
    return /** @type {Values} */ (this.edits.reduce(applied, this.#saved.values));
  }

  /** @returns {UnsavedForm} */
  #asKept() {
    const { file, index, among, version, values, text } = this.#saved;
    return { id: this.#id, saved: { file, index, among, version, values, text }, edits: this.edits };
  }

  #keep() {
    if (this.edits.length || this.#isKept) keep(this.#asKept());
    this.#isKept = this.edits.length > 0;
  }

  /** @param {"check" | "save" | "open" | "merge"} task */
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
        else if (this.#wanted.delete("merge")) await this.#merge();
        // Every branch waits, so that `#working` is set before it is cleared.
        else if (this.theirs || this.isGone) await this.#wanted.clear();
        else if (this.#wanted.delete("save") && this.edits.length) await this.#send();
        else await this.#check();
        this.trouble = "";
      } catch (error) {
        this.#refused(error);
      }
      this.#sent = 0;
      this.#tell("status");
    }
    this.#working = null;
    sendKept();
  }

  /** @param {unknown} error */
  #refused(error) {
    const words = explained(error);
    if (error instanceof Refusal && error.needsConsent) {
      this.question = words;
      this.#wanted.add("check");
    } else this.trouble = words;
    if (error instanceof Refusal && error.isConflict) this.#wanted.add("open");
  }

  async #check() {
    this.#wanted.delete("check");
    this.#take(await ask("check", this.request));
  }

  async #send() {
    this.#wanted.delete("check");
    this.#sent = this.edits.length;
    const { saved, check, versions } = await ask("save", this.request);
    if (saved) {
      ownChange(versions[0], versions[1]);
      const hasNewBase = saved.values.like !== this.#saved.values.like;
      [this.#saved, this.edits] = [saved, this.edits.slice(this.#sent)];
      this.#keep();
      this.#tell("saved");
      if (hasNewBase) this.#replace(this.edits);
    }
    this.#take(check);
  }

  async #reopen() {
    /** @type {Opened | null} */
    const now = await ask("open", { ...this.address, among: this.#saved.among }).catch((error) => {
      if (error instanceof Refusal && error.status === 404) return null;
      throw error;
    });
    this.isGone = !now;
    if (!now) return;
    this.opened = now;
    this.#tell("opened");
    if (isSame(now, this.#saved)) {
      [this.#saved, this.theirs] = [now, null];
      this.#wanted.add(this.edits.length && !this.isHeld ? "save" : "check");
    } else {
      this.theirs = now;
      if (!this.edits.length || alike(now.values, this.values)) this.#replace([]);
      else if (this.#isOnlyRenamed) this.#wanted.add("merge");
    }
  }

  async #merge() {
    const mine = this.values;
    const address = { ...this.address, among: this.#saved.among };
    const { saved, edits } = await ask("merge", { address, base: this.#saved.values, mine });
    // Whatever was typed meanwhile has to be merged too.
    if (this.values !== mine) this.#wanted.add("merge");
    else {
      this.theirs = saved;
      this.#replace(edits, true);
    }
  }

  get request() {
    const { file, index, version } = this.#saved;
    const keys = new Set(this.edits.map(({ op, key }) => (op === "set" ? String(key) : Math.random())));
    // Typing in one field is one step to undo, however often it is saved on the way.
    const group = this.group || (keys.size === 1 ? `${file}:${index}:${this.#typing.visit()}:${[...keys]}` : "");
    return { file, index, version, edits: this.edits, group, size: this.#typing.pictureSize(), agreed: this.#agreed };
  }

  /** @param {CheckView} check */
  #take(check) {
    this.check = check;
    this.#tell("check");
  }

  /** @param {string} news */
  #tell(news) {
    this.dispatchEvent(new Event(news));
  }
}
