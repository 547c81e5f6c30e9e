// The print form's options. Products share the user's choices, so that tiles fit the map and all is on one paper,
// but each shows and uses only those that it offers.
/** @import { Edit, Field, PrintCatalogue, ProductView, Values } from "../types.js" */
import { session } from "./session.js";
import { recall, remember } from "./storage.js";
import { applied } from "./values.js";

const FIRST_UNIT = "inches"; // that of the hex's default
const PLACES = { inches: 2, millimetres: 1 };

export class PrintOptions {
  #slot = `print:${session.folder}`;
  /** @type {Values} */
  #chosen = recall(this.#slot) ?? {};
  #onChange;

  /**
   * @param {PrintCatalogue} catalogue
   * @param {ProductView} product
   * @param {(changesFields: boolean) => void} onChange
   */
  constructor(catalogue, product, onChange) {
    this.catalogue = catalogue;
    this.product = product;
    this.#onChange = onChange;
  }

  /** @returns {Field[]} */
  get fields() {
    const { fields } = this.product;
    const layout = fields.find(({ name }) => name === "layout");
    const unused = (layout && this.catalogue.unusedByLayout[this.#choiceFor(layout) ?? layout.default]) ?? [];
    return fields.filter(({ name }) => !unused.includes(name)).map((field) => this.#inUnit(field));
  }

  /** @returns {Values} What the user has chosen among those fields. */
  get values() {
    return given(this.fields.map((field) => [field.name, this.#choiceFor(field)]));
  }

  /** @returns {Values} All that the form shows, which is what is printed. */
  get shown() {
    return given(this.fields.map((field) => [field.name, this.#choiceFor(field) ?? field.default]));
  }

  /** @returns {Values} The choices that the project can keep as its usual ones. */
  get settings() {
    return given(Object.keys(this.catalogue.settings).map((name) => [name, this.values[name]]));
  }

  /** @param {...Edit} edits */
  edit(...edits) {
    const unit = this.#unit;
    const next = edits.reduce(applied, this.#chosen);
    const hex = next.unit && next.unit !== unit && next.hex ? { hex: this.#converted(next.hex, unit, next.unit) } : {};
    remember(this.#slot, (this.#chosen = { ...next, ...hex }));
    this.#onChange(edits.some(({ key }) => key[0] === "unit" || key[0] === "layout"));
  }

  get #unit() {
    return this.#chosen.unit ?? FIRST_UNIT;
  }

  /** @param {Field} field */
  #choiceFor({ name, choices, open }) {
    const chosen = this.#chosen[name];
    return !choices || open || choices.some(({ value }) => value === chosen) ? chosen : undefined;
  }

  /** @param {Field} field */
  #inUnit(field) {
    if (field.name !== "hex" || this.#unit === FIRST_UNIT) return field;
    return { ...field, default: this.#converted(field.default, FIRST_UNIT, this.#unit), step: 1 };
  }

  /**
   * What is no figure stays as it was typed.
   * @param {string} size
   * @param {string} from
   * @param {keyof typeof PLACES} to
   */
  #converted(size, from, to) {
    const figure = (Number(size.replace(",", ".")) * this.catalogue.units[from]) / this.catalogue.units[to];
    return Number.isNaN(figure) ? size : String(Number(figure.toFixed(PLACES[to])));
  }
}

/** @param {[string, unknown][]} pairs */
const given = (pairs) => Object.fromEntries(pairs.filter(([, value]) => value != null));
