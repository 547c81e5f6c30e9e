// A form that follows its fields' descriptions, and shows each problem at its field.
/** @import { Edit, Field, Key, Section, ShownNote, Values } from "../types.js" */
import { at, idOf } from "../logic/values.js";
import { button, fill, keepingFocus, make, refill } from "../parts/dom.js";

/** @typedef {{values: Values, text?: string, edit: (...edits: Edit[]) => void}} Model */
/** @typedef {(form: Form, field: Field, key: Key) => HTMLElement} Control */

export class Form {
  element = make("div", "form");
  /** @type {Map<string, boolean>} The folds that the user has opened or closed. */
  #folds = new Map();
  /** @type {Map<string, Pick<Edit, "value" | "earlier">>} What each field held when it was switched off. */
  #switchedOff = new Map();
  /** @type {Map<Section, HTMLElement>} */
  #sections = new Map();
  /** @type {ShownNote[]} */
  #notes = [];
  /** @type {(() => HTMLElement) | undefined} Builds the foot of the section of the user's own fields. */
  ownFoot;

  /**
   * @param {Model} model
   * @param {Record<string, Control>} controls
   * @param {(form: Form) => HTMLElement[]} build
   */
  constructor(model, controls, build) {
    this.model = model;
    this.controls = controls;
    this.build = build;
  }

  /** @param {Key} key */
  value(key) {
    return at(this.model.values, key);
  }

  /**
   * For typing. What is emptied is left out, unless it holds a place in a list.
   * @param {Key} key
   * @param {any} value
   */
  set(key, value) {
    const isEmptied = value === undefined || (value === "" && typeof key.at(-1) === "string");
    this.model.edit(isEmptied ? { op: "remove", key } : { op: "set", key, value });
  }

  /**
   * For edits that change which fields there are.
   * @param {Edit | Edit[]} edits
   * @param {Key} [focus] The field to go to afterwards.
   */
  reshape(edits, focus) {
    this.model.edit(...[edits].flat());
    // The card is waiting to be redrawn, so only the sections that hold these fields are built again.
    const names = [edits].flat().map(({ key }) => key[0]);
    const touched = [...this.#sections].filter(([{ fields }]) => fields.some(({ name }) => names.includes(name)));
    if (!touched.length) this.render();
    else {
      keepingFocus(() => touched.forEach(([section, old]) => old.replaceWith(this.section(section))));
      this.showNotes(this.#notes);
    }
    if (focus) this.goTo(focus);
  }

  /**
   * @param {Key} key
   * @param {false} [value] What stands for off, if leaving the field out does not.
   */
  switchOff(key, value) {
    const earlier = value === undefined ? this.model.text : "";
    this.#switchedOff.set(idOf(key), { value: this.value(key), earlier });
    this.reshape({ op: value === undefined ? "remove" : "set", key, value });
  }

  /**
   * It comes back as it was, in the file too.
   * @param {Key} key
   * @param {any} value For one that has not been on before.
   */
  switchOn(key, value) {
    this.reshape({ op: "set", key, value, ...this.#switchedOff.get(idOf(key)) });
  }

  render() {
    this.#sections.clear();
    keepingFocus(() => refill(this.element, this.build(this)));
    this.showNotes(this.#notes);
  }

  /**
   * @param {Field} field
   * @param {Key} key
   */
  field(field, key) {
    const made = (field.plan ? this.controls.plan : (this.controls[field.control] ?? this.controls.text))(
      this,
      field,
      key,
    );
    made.classList.add("field", field.control);
    return this.noted(made, key);
  }

  /**
   * Makes an element the place for a key's problems.
   * @param {HTMLElement} holder
   * @param {Key} key
   */
  noted(holder, key) {
    holder.dataset.field = idOf(key);
    holder.append(make("div", { class: "notes", id: `${idOf(key)}:notes` }));
    return holder;
  }

  /**
   * @param {Field[]} fields
   * @param {Key} key Their group's.
   */
  fields(fields, key) {
    const shown = fields.filter((field) => !field.ifGiven || this.value([...key, field.name]) !== undefined);
    return make(
      "div",
      "fields",
      shown.map((field) => this.field(field, [...key, field.name])),
    );
  }

  /** @param {Section} section */
  section(section) {
    const { title, fields, folded, isOwn } = section;
    const body = this.fields(fields, []);
    // A heading need not be said twice.
    for (const label of body.querySelectorAll(":scope > .field > :is(legend, label):first-child")) {
      if (label.textContent === title) label.classList.add("unseen");
    }
    const heading = make("h2", {}, title);
    const isUsed = fields.some((field) => this.value([field.name]) !== undefined);
    const content = folded ? this.fold(`section:${title}`, heading, body, isUsed) : [title && heading, body];
    const made = make("section", "panel", content, isOwn && this.ownFoot?.());
    this.#sections.set(section, made);
    return made;
  }

  /**
   * @param {string} id
   * @param {HTMLElement | string} title
   * @param {HTMLElement} body
   */
  fold(id, title, body, isOpen = false) {
    const summary = make("summary", { id: `fold:${id.replaceAll(" ", "")}` }, title);
    const fold = make("details", { open: this.#folds.get(id) ?? isOpen }, summary, body);
    fold.ontoggle = () => fold.isConnected && this.#folds.set(id, fold.open);
    return fold;
  }

  /** @param {ShownNote[]} notes */
  showNotes(notes) {
    this.#notes = notes;
    const places = notes.map((note) => this.#holderOf(note.key));
    for (const holder of this.element.querySelectorAll("[data-field]")) {
      const own = notes.filter((_, index) => places[index] === holder);
      const [list, input] = [holder.lastElementChild, document.getElementById(holder.getAttribute("data-field") ?? "")];
      if (list) fill(list, own, (note) => this.note(note));
      if (own.some((note) => note.severity === "error")) input?.setAttribute("aria-invalid", "true");
      else input?.removeAttribute("aria-invalid");
      if (own.length) unfold(holder);
    }
  }

  /** @param {ShownNote} note */
  hasPlaceFor(note) {
    return Boolean(this.#holderOf(note.key));
  }

  /** @param {ShownNote} note */
  note({ severity, message, hint, mends }) {
    const buttons = mends.map(({ label, edit, act }) =>
      button(label, () => (edit ? this.reshape(edit) : act?.()), "small"),
    );
    return make(
      "p",
      `remark ${severity}`,
      make("b", {}, message),
      " ",
      hint,
      buttons.length && make("span", "mends", buttons),
    );
  }

  /** @param {Key} key */
  goTo(key) {
    const holder = this.#holderOf(key);
    if (!holder) return;
    unfold(holder);
    const input =
      holder.querySelector("input:checked[type=radio]") ?? holder.querySelector("input, select, textarea, button");
    if (input instanceof HTMLElement) input.focus({ preventScroll: true });
    holder.scrollIntoView({ block: "nearest" });
  }

  /**
   * The field, or else the nearest group around it that is shown.
   * @param {Key} key
   * @returns {Element | null}
   */
  #holderOf(key) {
    if (!key.length) return null;
    return this.element.querySelector(`[data-field="${idOf(key)}"]`) ?? this.#holderOf(key.slice(0, -1));
  }
}

/** @param {Element} inner */
function unfold(inner) {
  const fold = inner.parentElement?.closest("details");
  if (!fold) return;
  fold.open = true;
  unfold(fold);
}
