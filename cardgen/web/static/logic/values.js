// A form's values, and edits to them.
/** @import { Edit, Field, Key, Values } from "../types.js" */

/**
 * @param {any} values
 * @param {Key} key
 */
export function at(values, key) {
  for (const part of key) values = isHolder(values) && Object.hasOwn(values, part) ? values[part] : undefined;
  return values ?? undefined;
}

/**
 * As `applied` does in edits.py.
 * @param {Values} values
 * @param {Edit} edit
 * @returns {Values}
 */
export function applied(values, { op, key, value }) {
  /** @type {(holder: any, depth: number) => any} */
  const changed = (holder, depth) => {
    const part = key[depth];
    const isLast = depth === key.length - 1;
    const inner = isLast ? value : changed(at(holder, [part]), depth + 1);
    if (typeof part === "string") {
      const group = { ...(isHolder(holder) ? holder : {}), [part]: inner };
      if (isLast && op === "remove") delete group[part];
      return group;
    }
    const list = Array.isArray(holder) ? [...holder] : [];
    if (!isLast || op === "set") list[part] = inner;
    else if (op === "insert") list.splice(part, 0, value);
    else if (op === "move") list.splice(value, 0, ...list.splice(part, 1));
    else list.splice(part, 1);
    return list;
  };
  return op === "remove" && at(values, key.slice(0, -1)) === undefined ? values : changed(values, 0);
}

/**
 * Whether two values say the same, whatever the order of their fields and whatever is left empty.
 * @param {any} first
 * @param {any} second
 * @returns {boolean}
 */
export function alike(first, second) {
  if (!isHolder(first) && !isHolder(second)) return (first ?? "") === (second ?? "");
  if ([first, second].some((side) => side != null && !isHolder(side))) return false;
  return Object.keys({ ...first, ...second }).every((name) => alike(at(first, [name]), at(second, [name])));
}

/**
 * The names of the fields in which two groups are not alike.
 * @param {Values} first
 * @param {Values} second
 */
export const differing = (first, second) =>
  Object.keys({ ...first, ...second }).filter((name) => !alike(first[name], second[name]));

/** @param {Key} key */
export const idOf = (key) => `field-${key.map((part) => encodeURIComponent(part).replaceAll("-", "%2D")).join("-")}`;

/**
 * What a new group or entry starts with: the least that its required figures may be.
 * @param {Field} field
 * @returns {any}
 */
export function seed(field) {
  if (!field.fields) return field.item ? [] : field.control === "switch" ? false : "";
  const figures = field.fields.filter((part) => part.required && part.min !== undefined);
  return Object.fromEntries(figures.map((part) => [part.name, String(part.min)]));
}

/**
 * A figure after some steps up or down, with its unit if it has one, as in 90 ft. Null for anything else.
 * @param {string} text
 * @param {number} steps
 * @param {Field} field
 */
export function stepped(text, steps, { step, min = 0, max = Infinity }) {
  if (!text.trim()) return String(Math.max(0, min));
  const found = /^(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)(\D*)$/.exec(text.trim());
  if (!found) return null;
  const next = Math.round((Number(found[1].replaceAll(",", "")) + steps * step) * 1000) / 1000;
  return Math.min(max, Math.max(min, next)) + found[2];
}

/** @type {(value: unknown) => boolean} */
export const isHolder = (value) => typeof value === "object" && value !== null;
