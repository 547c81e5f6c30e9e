// The controls that hold other fields: groups and lists.
/** @import { Field, Key } from "../types.js" */
/** @import { Control, Form } from "./form.js" */
import { idOf, isHolder, seed } from "../logic/values.js";
import { sentence } from "../logic/words.js";
import { button, make, once } from "../parts/dom.js";
import { help, legended, toggle } from "./controls.js";

/** @type {Control} */
function group(form, field, key) {
  const value = form.value(key);
  if (!field.optional) return legended(field, key, members(form, field, key));
  const isOn = value !== undefined && value !== false;
  /** @param {boolean} next */
  const turn = (next) => (next ? form.switchOn(key, field.switched || seed(field)) : form.switchOff(key));
  const head = make("div", "head", toggle(field, key, isOn, turn), help(field, key));
  return make(
    "div",
    { class: "optional", role: "group", "aria-label": field.label },
    head,
    isOn && members(form, field, key),
  );
}

/**
 * @param {Form} form
 * @param {Field} field
 * @param {Key} key
 */
function members(form, field, key) {
  const made = form.fields(withOwnRows(form, field, key), key);
  if (field.others) made.append(rowAdder(form, field.others, key, "Another"));
  return made;
}

/**
 * A group's own fields, and then the rows that the user has named.
 * @param {Form} form
 * @param {Field} group
 * @param {Key} key
 */
export function withOwnRows(form, { fields = [], others }, key) {
  const given = form.value(key);
  const added = Object.keys(isHolder(given) ? given : {}).filter((name) => !fields.some((row) => row.name === name));
  return [...fields, ...(others ? added.map((name) => ({ ...others, name, label: sentence(name) })) : [])];
}

/**
 * For a row that the user names.
 * @param {Form} form
 * @param {Field} row
 * @param {Key} key The group's.
 * @param {string} label
 */
export function rowAdder(form, row, key, label) {
  const box = make("input", { id: `${idOf(key)}:new`, placeholder: "Its name", maxlength: 60, autocomplete: "off" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const own = [...key, box.value.trim()];
    const first = row.fields?.length ? [...own, row.fields[0].name] : own;
    const value = row.item ? [""] : seed(row) || (row.control !== "switch" && String(Math.max(0, row.min ?? 0)));
    if (!box.value.trim()) box.focus();
    else if (form.value(own) !== undefined || document.getElementById(idOf(first))) form.goTo(first);
    else form.reshape({ op: "set", key: own, value }, first);
  };
  return make(
    "form",
    { class: "adder", onsubmit },
    make("label", { for: box.id }, label),
    box,
    make("button", {}, "Add"),
  );
}

/** @type {Control} */
export function list(form, field, key) {
  const [item, items] = [/** @type {Field} */ (field.item), form.value(key) ?? []];
  const end = [...key, items.length];
  const add = () => form.reshape({ op: "insert", key: end, value: seed(item) }, end);
  const rows = items.map((/** @type {unknown} */ _, /** @type {number} */ index) => entry(form, field, key, index));
  return legended(
    field,
    key,
    rows.length > 0 && make("ol", "entries", rows),
    items.length < (field.maxlength ?? Infinity) &&
      button(`Add ${field.noun}`, add, { id: `${idOf(key)}:add`, class: "add" }),
  );
}

/**
 * @param {Form} form
 * @param {Field} field The list's.
 * @param {Key} listKey
 * @param {number} index
 */
function entry(form, field, listKey, index) {
  const [item, key, count] = [/** @type {Field} */ (field.item), [...listKey, index], form.value(listKey).length];
  const title = `${sentence((field.noun ?? "").replace(/^an? /, ""))} ${index + 1}`;
  /** @type {(by: number, sign: string, word: string) => HTMLElement} */
  const mover = (by, sign, word) => {
    const move = () => {
      form.reshape({ op: "move", key, value: index + by });
      const moved = document.getElementById(`${idOf([...listKey, index + by])}:${word}`);
      if (moved?.matches(":enabled")) moved.focus();
      else form.goTo([...listKey, index + by]);
    };
    const disabled = index + by < 0 || index + by >= count;
    return button(sign, move, {
      id: `${idOf(key)}:${word}`,
      "aria-label": `Move ${title} ${word}`,
      title: `Move ${word}`,
      disabled,
    });
  };
  const remove = () => {
    form.reshape({ op: "remove", key });
    document.getElementById(`${idOf(listKey)}:add`)?.focus({ preventScroll: true });
  };
  const remover = button("×", once(remove), { class: "remove", "aria-label": `Remove ${title}`, title: "Remove" });
  const tools = make("div", "tools", count > 1 && [mover(-1, "↑", "up"), mover(1, "↓", "down")], remover);
  if (!item.fields) return make("li", "single", form.field({ ...item, label: title, help: "" }, key), tools);
  if (item.control !== "group") return make("li", {}, form.field({ ...item, label: title }, key), tools);
  const names = item.upFront ?? item.fields.map(({ name }) => name);
  const front = names.flatMap((name) => item.fields?.filter((part) => part.name === name) ?? []);
  const rest = item.fields.filter((part) => !front.includes(part));
  const given = rest
    .filter(({ name }) => form.value([...key, name]) !== undefined)
    .map(({ label }) => label.toLowerCase());
  const more =
    rest.length > 0 &&
    form.fold(idOf(key), given.length ? `More: ${given.join(", ")}` : "More", form.fields(rest, key));
  const body = make("div", { role: "group", "aria-label": title }, form.fields(front, key), more);
  return make("li", {}, form.noted(body, key), tools);
}

/** @type {Control} */
function ticks(form, field, key) {
  /** @type {() => string[]} */
  const ticked = () => form.value(key) ?? [];
  const known = field.item?.choices ?? [];
  const strays = ticked().filter((value) => !known.some((choice) => choice.value === value));
  const boxes = [...known, ...strays.map((value) => ({ value, label: value }))].map(({ value, label }, index) => {
    const box = make("input", { type: "checkbox", id: `${idOf(key)}:${index}`, checked: ticked().includes(value) });
    box.onchange = () => {
      const place = box.checked ? ticked().length : ticked().indexOf(value);
      form.model.edit({ op: box.checked ? "insert" : "remove", key: [...key, place], value });
    };
    return make("label", {}, box, label);
  });
  return legended(field, key, make("div", "options", boxes));
}

/**
 * A group of which few fields are ever given, such as claims.
 * @type {Control}
 */
function chosen(form, field, key) {
  const fields = withOwnRows(form, field, key);
  const given = fields.filter(({ name }) => Object.hasOwn(form.value(key) ?? {}, name));
  const options = fields.filter((part) => !given.includes(part)).map(({ name, label }) => new Option(label, name));
  const select = make("select", { id: `${idOf(key)}:new`, "aria-label": `${field.label}: one to add` }, options);
  const add = () => {
    const part = fields.find(({ name }) => name === select.value);
    if (!part) return;
    // A group that counts its rows starts with one of each.
    const value = field.others && part.control === "number" ? String(Math.max(1, part.min ?? 1)) : seed(part);
    form.reshape({ op: "set", key: [...key, part.name], value }, [...key, part.name]);
  };
  const rows = given.map((part) => {
    const remove = () => form.reshape({ op: "remove", key: [...key, part.name] }, key);
    const about = { class: "remove", "aria-label": `Remove ${part.label}`, title: "Remove" };
    const remover = button("×", once(remove), about);
    return make(
      "li",
      "single",
      form.field({ ...part, optional: false }, [...key, part.name]),
      make("div", "tools", remover),
    );
  });
  return legended(
    field,
    key,
    rows.length > 0 && make("ul", "entries", rows),
    options.length > 0 && make("div", "adder", select, button("Add", add)),
  );
}

/** @type {Record<string, Control>} */
export const HOLDERS = { group, list, ticks, chosen };
