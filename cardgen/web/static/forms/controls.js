// The controls for single values.
/** @import { Choice, Field, Key } from "../types.js" */
/** @import { Control, Form } from "./form.js" */
import { idOf, stepped } from "../logic/values.js";
import { sentence } from "../logic/words.js";
import { button, make, styled } from "../parts/dom.js";
import { picture } from "../parts/pictures.js";

const ANOTHER = "\u0000another";
const MOST_LETTERS_IN_A_ROW = 28; // of choices that stand side by side

/**
 * @param {Field} field
 * @param {Key} key
 * @param {...(HTMLElement | false)} controls
 */
export function labelled(field, key, ...controls) {
  return make("div", {}, make("label", { for: idOf(key) }, field.label), controls, help(field, key));
}

/**
 * @param {Field} field
 * @param {Key} key
 * @param {...(HTMLElement | false)} controls
 */
export function legended(field, key, ...controls) {
  const about = { "aria-describedby": describers(key) };
  return make("fieldset", about, make("legend", {}, field.label), controls, help(field, key));
}

/**
 * @param {Field} field
 * @param {Key} key
 */
export function help({ help, range }, key) {
  return make("p", { class: "help", id: `${idOf(key)}:help` }, [help, range].filter(Boolean).join(" "));
}

/**
 * @param {Field} field
 * @param {Key} key
 */
export function identified(field, key) {
  return { id: idOf(key), "aria-describedby": describers(key), "aria-required": field.required || null };
}

/** @param {Key} key */
const describers = (key) => `${idOf(key)}:help ${idOf(key)}:notes`;

/**
 * @param {Form} form
 * @param {Field} field
 * @param {Key} key
 */
export function textBox(form, field, key, value = form.value(key)) {
  const box = make("input", { ...identified(field, key), value, placeholder: field.default, autocomplete: "off" });
  box.oninput = () => form.set(key, box.value.trim());
  return box;
}

/**
 * @param {Form} form
 * @param {Field} field
 * @param {Key} key
 */
function stepper(form, field, key, value = form.value(key)) {
  const box = textBox(form, field, key, value);
  // A unit with no count is one vessel, or one for each name.
  if (field.name === "count") box.placeholder ||= String(form.value([...key.slice(0, -1), "names"])?.length || 1);
  box.inputMode = (field.min ?? 0) < 0 ? "text" : "decimal";
  /** @param {number} by */
  const step = (by) => {
    box.value = stepped(box.value || box.placeholder, by, field) ?? stepped(box.value, by, field) ?? box.value;
    form.set(key, box.value);
  };
  box.onkeydown = (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  };
  // The arrow keys do the same, so these need no stop of their own.
  /** @type {(sign: string, by: number, word: string) => HTMLElement} */
  const nudge = (sign, by, word) =>
    button(sign, () => step(by), { tabindex: -1, "aria-label": `${word} by ${field.step}` });
  return make("span", "stepper", nudge("−", -1, "Lower"), box, nudge("+", 1, "Raise"));
}

/**
 * @param {Field} field
 * @param {Key} key
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} turn
 */
export function toggle(field, key, isOn, turn) {
  const box = make("input", { ...identified(field, key), type: "checkbox", role: "switch", checked: isOn });
  box.onchange = () => turn(box.checked);
  return make("label", "toggle", box, field.label);
}

/**
 * Its choices, led by one for leaving it out, and ending in whatever else the file says.
 * @param {Field} field
 * @param {any} value
 * @returns {Choice[]}
 */
function offered({ choices = [], required, default: usual, blank }, value) {
  const isKnown = value === undefined || choices.some((choice) => choice.value === value);
  const none = required || usual ? [] : [{ value: "", label: blank || "Usual" }];
  return [...none, ...choices, ...(isKnown ? [] : [{ value, label: sentence(String(value)) }])];
}

/**
 * @param {Form} form
 * @param {Field} field
 * @param {Key} key
 * @param {Choice[]} choices
 * @param {(choice: Choice) => (HTMLElement | string)[]} show
 */
function radios(form, field, key, choices, show) {
  const chosen = form.value(key) ?? field.default ?? "";
  const buttons = choices.map((choice, index) => {
    const onchange = () => form.set(key, choice.value);
    const attributes = {
      type: "radio",
      name: idOf(key),
      id: `${idOf(key)}:${index}`,
      checked: choice.value === chosen,
    };
    return make("label", {}, make("input", { ...attributes, onchange }), show(choice));
  });
  return make("div", "options", buttons);
}

/** @type {Control} */
function choice(form, field, key) {
  const value = form.value(key);
  const choices = offered(field, value);
  const letters = choices.reduce((sum, { label }) => sum + label.length + 3, 0);
  if (!field.open && letters <= MOST_LETTERS_IN_A_ROW && !key.some((part) => typeof part === "number")) {
    const made = legended(
      field,
      key,
      radios(form, field, key, choices, ({ label }) => [label]),
    );
    made.classList.add("few");
    return made;
  }
  const isOwn = Boolean(field.open) && value !== undefined && !field.choices?.some((known) => known.value === value);
  const listed = field.open ? [...offered(field, undefined), { value: ANOTHER, label: "Another…" }] : choices;
  const select = make(
    "select",
    identified(field, key),
    listed.map(({ value, label }) => new Option(label, value)),
  );
  select.value = isOwn ? ANOTHER : (value ?? field.default ?? "");
  const own = textBox(form, field, key, isOwn ? value : "");
  Object.assign(own, { id: `${idOf(key)}:own`, ariaLabel: `${field.label}, in your words`, hidden: !isOwn });
  select.onchange = () => {
    own.hidden = select.value !== ANOTHER;
    // The last choice holds until another is typed, so the box shows it.
    if (!own.hidden) own.value ||= form.value(key) ?? "";
    if (own.hidden || own.value) form.set(key, own.hidden ? select.value : own.value.trim());
  };
  return labelled(field, key, select, Boolean(field.open) && own);
}

/** @type {Control} */
function color(form, field, key) {
  const [value, named] = [form.value(key), Object.entries(field.colors ?? {})];
  const choices = offered(
    { ...field, choices: named.map(([name]) => ({ value: name, label: sentence(name) })) },
    value,
  );
  const swatches = radios(form, field, key, choices, ({ value, label }) => {
    const swatch = make(
      "span",
      { class: "swatch", title: value ? label : null },
      value ? make("span", "unseen", label) : "Usual",
    );
    return [value ? styled(swatch, { background: field.colors?.[value] ?? value }) : swatch];
  });
  const own = make("input", { type: "color", id: idOf(key), value: field.colors?.[value] ?? value ?? "#1f4468" });
  own.oninput = () => form.set(key, own.value);
  own.onchange = () => form.render();
  swatches.append(make("label", "own", own, "Mix…"));
  return legended(field, key, swatches);
}

/** @type {Record<string, Control>} */
export const SINGLE = {
  choice,
  color,
  text: (form, field, key) => {
    const made = labelled(field, key, textBox(form, field, key));
    made.classList.toggle("long", (field.maxlength ?? 0) >= 80 && field.name !== "damage");
    return made;
  },
  number: (form, field, key) => labelled(field, key, stepper(form, field, key)),
  prose: (form, field, key) => {
    const box = make("textarea", { ...identified(field, key), rows: 2 }, form.value(key));
    box.oninput = () => form.set(key, box.value.trim());
    return labelled(field, key, box);
  },
  // A list of figures or of hexes, typed in a row.
  figures: (form, field, key) => {
    const box = textBox(form, field, key, form.value(key)?.join(" "));
    box.oninput = () => form.set(key, box.value.match(/[^\s,;]+/g) ?? undefined);
    return labelled(field, key, box);
  },
  switch: (form, field, key) => {
    const isOn = (form.value(key) ?? field.default) === true;
    return make(
      "div",
      {},
      toggle(field, key, isOn, (next) => form.set(key, next)),
      help(field, key),
    );
  },
  // Off, on with the usual number, or on with one of the user's.
  amount: (form, field, key) => {
    const value = form.value(key) ?? false;
    const turn = (/** @type {boolean} */ isOn) => (isOn ? form.switchOn(key, true) : form.switchOff(key, false));
    const box = textBox(form, field, key, typeof value === "string" ? value : "");
    Object.assign(box, {
      id: `${idOf(key)}:own`,
      ariaLabel: "How many",
      placeholder: "The usual number",
      inputMode: "numeric",
    });
    box.oninput = () => form.set(key, box.value.trim() || true);
    return make("div", {}, toggle(field, key, value !== false, turn), value !== false && box, help(field, key));
  },
  pictures: (form, field, key) => {
    /** @param {Choice} shown */
    const show = ({ key, value, label }) => [
      key ? picture(key) : make("span", "picture", value ? "?" : "Chosen for you"),
      make("span", {}, label),
    ];
    return legended(field, key, radios(form, field, key, offered(field, form.value(key)), show));
  },
};
