// One vessel on the page for after a battle: what became of her, what she has lost, and her log.
/** @import { PartView, Result, SideView, TrackView, VesselView } from "../types.js" */
import { sentence } from "../logic/words.js";
import { button, make } from "../parts/dom.js";
import { picture } from "../parts/pictures.js";

const FATES = /** @type {const} */ ([
  ["serving", "In service"],
  ["wrecked", "Wrecked"],
  ["taken", "Taken"],
]);

/**
 * @typedef {object} PanelContext
 * @property {VesselView} vessel
 * @property {number} side
 * @property {SideView[]} sides
 * @property {string} scenario
 * @property {() => Partial<Result>} entered
 * @property {(changes: Partial<Result>, redraws?: boolean) => void} enter
 * @property {() => void} clear
 */

/**
 * @param {PanelContext} context
 * @param {string} id The start of its controls' ids.
 */
export function vesselPanel(context, id) {
  const { vessel, entered, enter } = context;
  const fate = entered().fate ?? (vessel.isWrecked ? "wrecked" : "serving");
  const whole = vessel.tracks.flatMap(({ key, parts }) => {
    const damaged = parts.filter(({ lost }) => lost).map((part) => [part.key, "0"]);
    return damaged.length ? [[key, Object.fromEntries(damaged)]] : [];
  });
  // A plain track after one with parts would seem to be another of its parts.
  const tracks = vessel.tracks.toSorted((one, other) => Number(!other.parts[0].key) - Number(!one.parts[0].key));
  const heading = make("div", {}, make("h3", { id }, vessel.name), make("p", "about", vessel.about));
  const load = `She carries ${vessel.carries.join(", ")}. They share her fate, and start each battle whole.`;
  return make(
    "li",
    { class: "panel veteran", "data-fate": fate },
    make(
      "div",
      { role: "group", "aria-labelledby": id },
      make("div", "who", picture(vessel.picture), heading),
      make("div", { class: "objection", "aria-live": "polite" }),
      fateChoice(context, id, fate),
      fate === "taken" && prizeFields(context, id),
      fate !== "wrecked" && tracks.map((track, index) => trackFields(context, track, `${id}:track:${index}`)),
      fate !== "wrecked" && experienceField(context, `${id}:experience`),
      vessel.carries.length > 0 && make("p", "help", load),
      logField(context, `${id}:log`),
      make(
        "div",
        "mends",
        fate !== "wrecked" &&
          vessel.tracks.length > 0 &&
          button("Repair in full", () => enter({ lost: Object.fromEntries(whole) }, true), { id: `${id}:repair` }),
        button("Discard these entries", context.clear, { id: `${id}:clear`, class: "plain" }),
      ),
    ),
  );
}

/**
 * @param {PanelContext} context
 * @param {string} id
 * @param {string} chosen
 */
function fateChoice({ vessel, side, sides, scenario, entered, enter }, id, chosen) {
  const line = `Taken from ${sides[side].name} in ${scenario}.`;
  /** @param {"serving" | "wrecked" | "taken"} fate */
  const choose = (fate) => {
    const isTaken = fate === "taken";
    const own = entered().log === line ? "" : entered().log;
    const isAsSaved = fate === (vessel.isWrecked ? "wrecked" : "serving");
    const prize = { captor: isTaken ? Number(!side) : undefined, newName: "", log: own || (isTaken ? line : "") };
    enter({ fate: isAsSaved ? "" : fate, ...prize }, true);
  };
  const options = FATES.map(([fate, words]) => {
    const attributes = { type: "radio", name: id, id: `${id}:${fate}`, checked: fate === chosen };
    return make("label", {}, make("input", { ...attributes, onchange: () => choose(fate) }), words);
  });
  return make("fieldset", "few", make("legend", "unseen", "What became of her"), make("div", "options", options));
}

/**
 * @param {PanelContext} context
 * @param {string} id
 */
function prizeFields({ vessel, side, sides, entered, enter }, id) {
  const others = sides.flatMap(({ name }, index) => (index === side ? [] : new Option(name, String(index))));
  const captor = make("select", { id: `${id}:captor`, onchange: () => enter({ captor: Number(captor.value) }) }, others);
  captor.value = String(entered().captor);
  const name = make("input", { id: `${id}:name`, maxlength: 76, placeholder: vessel.name, value: entered().newName });
  name.oninput = () => enter({ newName: name.value });
  return make("div", "losses", labelled("Taken by", captor), labelled("Her new name", name));
}

/**
 * @param {PanelContext} context
 * @param {TrackView} track
 * @param {string} id
 */
function trackFields({ entered, enter }, track, id) {
  const controls = track.parts.map((part, index) => {
    /** @param {string} text */
    const set = (text) => {
      const own = { ...entered().lost?.[track.key], [part.key]: text };
      if (text === String(part.lost)) delete own[part.key];
      const lost = { ...entered().lost, [track.key]: own };
      if (!Object.keys(own).length) delete lost[track.key];
      enter({ lost });
    };
    const typed = entered().lost?.[track.key]?.[part.key] ?? String(part.lost);
    const name = part.key ? sentence(part.key) : `${track.label} ${track.state || "lost"}`;
    return (part.size === 1 ? tick : stepper)({ name, part, typed, set, id: `${id}:${index}` });
  });
  if (!track.parts[0].key) return controls[0];
  return make("fieldset", "parts", make("legend", {}, `${track.label} lost`), make("div", "losses", controls));
}

/** @typedef {{name: string, part: PartView, typed: string, set: (text: string) => void, id: string}} Loss */

/** @param {Loss} loss */
function tick({ name, typed, set, id }) {
  const box = make("input", { type: "checkbox", id, checked: typed === "1" });
  box.onchange = () => set(box.checked ? "1" : "0");
  return make("label", "tick", box, name);
}

/** @param {Loss} loss */
function stepper({ name, part, typed, set, id }) {
  const attributes = { id, value: typed, inputmode: "numeric", autocomplete: "off", "aria-describedby": `${id}:left` };
  const [box, left] = [make("input", attributes), make("p", { class: "help", id: `${id}:left` })];
  const number = () => Number(box.value.replaceAll(",", ""));
  const show = () => {
    const isSound = Number.isInteger(number()) && number() >= 0 && number() <= part.size;
    const repaired = number() < part.lost ? `, ${part.lost - number()} repaired` : "";
    const before = number() > part.lost && part.lost ? `, ${part.lost} lost before` : "";
    box.ariaInvalid = isSound ? null : "true";
    left.textContent = isSound ? `${part.size - number()} of ${part.size} left${repaired}${before}` : `0 to ${part.size}`;
  };
  const changed = () => {
    show();
    set(box.value);
  };
  /** @param {number} by */
  const step = (by) => {
    box.value = String(Math.max(0, Math.min(part.size, (Math.round(number()) || 0) + by)));
    changed();
  };
  box.oninput = changed;
  box.onfocus = () => box.select();
  box.onkeydown = (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  };
  /** @type {(sign: string, by: number, words: string) => HTMLElement} */
  const nudge = (sign, by, words) => button(sign, () => step(by), { tabindex: -1, "aria-label": `${words}: ${name}` });
  show();
  const control = make("span", "stepper", nudge("−", -1, "One fewer"), box, nudge("+", 1, "One more"));
  return make("div", "field", make("label", { for: id }, name), control, left);
}

/**
 * @param {PanelContext} context
 * @param {string} id
 */
function experienceField({ vessel: { experience }, entered, enter }, id) {
  if (!experience) return false;
  const options = experience.levels.map((level) => new Option(sentence(level), level));
  const select = make("select", { id }, !experience.level && new Option("—", ""), options);
  select.value = entered().experience ?? experience.level;
  select.onchange = () => enter({ experience: select.value === experience.level ? "" : select.value });
  return labelled("Crew’s experience", select);
}

/**
 * @param {PanelContext} context
 * @param {string} id
 */
function logField({ vessel, entered, enter }, id) {
  const box = make("input", { id, maxlength: 300, autocomplete: "off", value: entered().log });
  box.oninput = () => enter({ log: box.value });
  const lines = vessel.log.map((line) => make("li", {}, line));
  return make("div", "log", lines.length > 0 && make("ol", "about", lines), labelled("Add to her log", box));
}

/**
 * @param {string} words
 * @param {HTMLElement} control
 */
export const labelled = (words, control) => make("div", "field", make("label", { for: control.id }, words), control);
