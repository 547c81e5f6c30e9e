// The controls that name a card or a fleet.
/** @import { EditBuffer } from "../logic/edit_buffer.js" */
/** @import { Summary } from "../types.js" */
/** @import { Control } from "./form.js" */
import { isCard } from "../logic/session.js";
import { make } from "../parts/dom.js";
import { identified, labelled } from "./controls.js";

/** @typedef {{own: Summary[], bundled: Summary[]}} Known */

/**
 * @param {string} label
 * @param {Summary[]} listed
 */
export function optionGroup(label, listed) {
  // A narrow list has room for the figure, but not for its unit.
  const options = listed.map(({ name, cost }) => new Option(cost ? `${name} (${cost.split(" ")[0]})` : name, name));
  return options.length > 0 && make("optgroup", { label }, options);
}

/**
 * @param {Known} known
 * @param {boolean} withFleets
 */
export function knownOptions({ own, bundled }, withFleets) {
  const fleets = (/** @type {Summary[]} */ listed) => listed.filter(({ kind }) => withFleets && kind === "fleet");
  // Where a fleet would do, a side is wanted, and only a vessel can be one alone.
  const cards = (/** @type {Summary[]} */ listed) =>
    listed.filter((card) => isCard(card) && !(withFleets && card.isVessel === false));
  return [
    optionGroup("Your fleets", fleets(own)),
    optionGroup("Your cards", cards(own)),
    optionGroup("Bundled fleets", fleets(bundled)),
    optionGroup("Bundled cards", cards(bundled)),
  ];
}

/**
 * @param {Known} known
 * @param {EditBuffer} buffer
 * @returns {Record<string, Control>}
 */
export function namingControls(known, buffer) {
  /** @type {(names: (form: import("./form.js").Form) => (HTMLElement | false)[]) => Control} */
  const naming = (options) => (form, field, key) => {
    const value = form.value(key) ?? "";
    const select = make("select", identified(field, key), new Option("—", ""), options(form));
    if (![...select.options].some((option) => option.value === value)) select.append(new Option(value, value));
    select.value = value;
    select.onchange = () => form.set(key, select.value);
    return labelled(field, key, select);
  };
  const others = () => ({ ...known, own: known.own.filter(({ name }) => name !== buffer.address.name) });
  return {
    card: naming(() => knownOptions(others(), false)),
    force: naming(() => knownOptions(known, true)),
    side: naming((form) => (form.value(["sides"]) ?? []).map((/** @type {string} */ name) => new Option(name, name))),
  };
}
