// A fleet's units, as its form holds them.
/** @import { Edit, Key, Values } from "../types.js" */

const MOST_VESSELS = 50;

/**
 * Each vessel's own name, which is empty for one that has none.
 * @param {Values} unit
 * @returns {string[]}
 */
export function vesselsOf({ count, names }) {
  const length = Math.min(MOST_VESSELS, Math.max(Math.floor(Number(count)) || 1, names?.length ?? 0));
  return Array.from({ length }, (_, index) => names?.[index] ?? "");
}

/**
 * Whether one more of its card can join it. A new vessel shares no other's crew or history.
 * @param {Values} unit
 */
export const takesAnother = (unit) =>
  !(unit.experience || unit.commander || unit.damage || unit.wrecked || unit.taken_by || unit.log?.length);

/**
 * The edits that give one of a unit's vessels a unit of her own, and that unit's key.
 * A unit that has damage was one vessel's, so her damage and her log go with her.
 * @param {Values} unit
 * @param {Key} key
 * @param {number} place Hers, among its vessels.
 */
export function splitOff(unit, key, place) {
  const vessels = vesselsOf(unit);
  const shared = Object.entries(unit).filter(([name]) => name !== "count" && name !== "names");
  const own = { ...Object.fromEntries(shared), ...(vessels[place] && { names: [vessels[place]] }) };
  const ownKey = [...key.slice(0, -1), Number(key.at(-1)) + Number(place > 0)];
  /** @type {Edit[]} */
  const edits = [];
  /** @type {(...inner: Key) => unknown} */
  const remove = (...inner) => edits.push({ op: "remove", key: [...key, ...inner] });
  for (const name of unit.damage ? ["damage", "log", "wrecked", "taken_by"] : []) if (name in unit) remove(name);
  if (vessels[place]) remove("names", ...(unit.names.length > 1 ? [place] : []));
  if (unit.count && vessels.length > 2) edits.push({ op: "set", key: [...key, "count"], value: `${vessels.length - 1}` });
  else if (unit.count) remove("count");
  edits.push({ op: "insert", key: ownKey, value: own });
  return { edits, key: ownKey };
}
