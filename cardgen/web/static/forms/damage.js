// A unit's damage: a box for each of her card's tracks, and a way on from whatever does not fit her card.
/** @import { EditBuffer } from "../logic/edit_buffer.js" */
/** @import { DamageBoxes, Key, TrackBoxes } from "../types.js" */
/** @import { Control, Form } from "./form.js" */
import { ask } from "../logic/api.js";
import { splitOff, vesselsOf } from "../logic/units.js";
import { idOf, isHolder } from "../logic/values.js";
import { sentence } from "../logic/words.js";
import { button, keepingFocus, make, once, refill } from "../parts/dom.js";
import { legended } from "./controls.js";

/**
 * @param {EditBuffer} buffer
 * @returns {Control}
 */
export function damageControl(buffer) {
  /** @type {Map<string, DamageBoxes>} The last answer for each unit, to show while the next is awaited. */
  const answers = new Map();
  return (form, field, key) => {
    const [body, unitKey] = [make("div"), key.slice(0, -1)];
    const unit = () => form.value(unitKey) ?? {};
    const question = () => ({ game: buffer.opened.game, card: unit().card ?? "", damage: asText(unit().damage) });
    let shown = "";

    const showBoxes = async () => {
      const asked = JSON.stringify(question());
      const show = (/** @type {DamageBoxes} */ boxes) => refill(body, allBoxes(form, key, boxes));
      const known = answers.get(asked);
      if (known) show(known);
      try {
        const boxes = await ask("damage", question());
        answers.set(asked, boxes);
        if (asked === JSON.stringify(question()) && JSON.stringify(known) !== JSON.stringify(boxes)) {
          keepingFocus(() => show(boxes));
        }
      } catch {
        refill(body, make("p", "help", "Her tracks can be shown once she has a card that is free of errors."));
      }
    };
    const open = async () => {
      await showBoxes();
      body.querySelector("input")?.focus();
    };
    // It follows her card and how many the unit has, which are typed elsewhere in the form.
    const follow = () => {
      if (shown && !form.element.contains(body)) return buffer.removeEventListener("status", follow);
      const now = JSON.stringify([unit().card, vesselsOf(unit())]);
      if (now === shown) return;
      shown = now;
      if (vesselsOf(unit()).length > 1) refill(body, splitters(form, unitKey));
      else if (unit().damage) showBoxes();
      else refill(body, button("Enter damage", open, { id: `${idOf(key)}:add` }));
    };
    buffer.addEventListener("status", follow);
    follow();
    return legended({ ...field, help: "" }, key, body);
  };
}

/**
 * @param {unknown} damage
 * @returns {Record<string, any>}
 */
function asText(damage) {
  const entries = Object.entries(isHolder(damage) ? /** @type {object} */ (damage) : {});
  return Object.fromEntries(entries.map(([name, value]) => [name, typeof value === "boolean" ? String(value) : value]));
}

/**
 * @param {Form} form
 * @param {Key} unitKey
 */
function splitters(form, unitKey) {
  const [unit, vessels] = [form.value(unitKey), vesselsOf(form.value(unitKey))];
  const buttons = [...new Set(vessels)].map((name) => {
    const { edits, key } = splitOff(unit, unitKey, vessels.indexOf(name));
    const split = () => form.reshape(edits, [...key, "damage"]);
    return button(name ? `Split off ${name}` : "Split one off", once(split), "small");
  });
  const words = `Damage belongs to one vessel, who needs a line of her own.${unit.damage ? " Say whose this is." : ""}`;
  return [make("p", "help", words), make("span", "mends", buttons)];
}

/**
 * @param {Form} form
 * @param {Key} key
 * @param {DamageBoxes} boxes
 */
function allBoxes(form, key, { tracks, strays }) {
  /** @type {(name: string, value: unknown, isReshaped?: boolean) => void} */
  const put = (name, value, isReshaped) => {
    const isLast = Object.keys(form.value(key) ?? {}).every((own) => own === name);
    const isEmpty = !value || value === "0" || (isHolder(value) && !Object.keys(value).length);
    if (isEmpty && form.value([...key, name]) === undefined) return;
    /** @type {import("../types.js").Edit} */
    const edit = isEmpty
      ? { op: "remove", key: isLast ? key : [...key, name] }
      : { op: "set", key: [...key, name], value };
    if (isReshaped) form.reshape(edit, key);
    else form.model.edit(edit);
  };
  /** @type {(label: string, remove: () => void) => HTMLElement} */
  const stray = (label, remove) =>
    make("p", "stray", `${sentence(label)} does not fit her card. `, button(`Remove ${label}`, once(remove), "small"));
  /** @type {(name: string, part: string) => void} */
  const dropPart = (name, part) => {
    const kept = Object.entries(form.value([...key, name])).filter(([own]) => own !== part);
    put(name, Object.fromEntries(kept), true);
  };
  return [
    make("p", "help", tracks.length ? "What she has lost." : "Her card has no tracks."),
    make(
      "div",
      "fields",
      tracks.filter(({ name }) => !strays.includes(name)).flatMap((track) => boxesOf(form, key, track, put)),
    ),
    ...strays.map((name) => stray(name, () => put(name, undefined, true))),
    ...tracks.flatMap(({ name, strays }) => strays.map((part) => stray(part, () => dropPart(name, part)))),
  ];
}

/**
 * @param {Form} form
 * @param {Key} key
 * @param {TrackBoxes} track
 * @param {(name: string, value: unknown) => void} put
 */
function boxesOf(form, key, { name, label, size, state, lost, parts, strays }, put) {
  const own = [...key, name];
  if (state) {
    const box = make("input", { id: `${idOf(own)}:box`, type: "checkbox", role: "switch", checked: lost > 0 });
    box.onchange = () => put(name, box.checked && state);
    return make("div", "field", make("label", "toggle", box, `${label} ${state}`));
  }
  if (!parts.length) return numberBox(own, `${label}, of ${size}`, form.value(own) ?? "", (text) => put(name, text));
  const counts = new Map(parts.map((part) => [part.key, part.lost ? String(part.lost) : ""]));
  const change = (/** @type {string} */ part) => (/** @type {string} */ text) => {
    counts.set(part, text);
    const kept = strays.map((stray) => [stray, form.value([...own, stray])]);
    put(name, Object.fromEntries([...kept, ...[...counts].filter(([, count]) => count && count !== "0")]));
  };
  const boxes = parts.map((part) =>
    numberBox([...own, part.key], `${sentence(part.key)}, of ${part.size}`, counts.get(part.key), change(part.key)),
  );
  return make("fieldset", "field group", make("legend", {}, label), make("div", "fields", boxes));
}

/**
 * @param {Key} key
 * @param {string} label
 * @param {string | undefined} value
 * @param {(text: string) => void} typed
 */
function numberBox(key, label, value, typed) {
  const id = `${idOf(key)}:box`;
  const box = make("input", { id, value, placeholder: "0", inputmode: "numeric", autocomplete: "off" });
  box.oninput = () => typed(box.value.trim());
  return make("div", "field", make("label", { for: id }, label), box);
}
