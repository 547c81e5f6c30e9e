// Painting terrain and labels on a scenario's map.
/** @import { Edit, Values } from "../types.js" */
import { at } from "./values.js";

const TERRAIN = ["map", "terrain"];
const LABELS = ["map", "labels"];

/** @param {unknown} written A hex as it was typed, such as 5,7. */
export const hexNumber = (written) =>
  String(written)
    .split(/\D+/)
    .map((part) => part.padStart(2, "0"))
    .join("")
    .padStart(4, "0");

/**
 * A click on a hex that has a label changes its words. With no words, or the same ones, it clears the label.
 * @param {Values} values
 * @param {string} hex
 * @param {string} text
 * @returns {Edit[]}
 */
export function labelEdits(values, hex, text) {
  /** @type {{at?: string, text?: string}[]} */
  const labels = at(values, LABELS) ?? [];
  const old = labels.findIndex((label) => hexNumber(label?.at) === hex);
  if (old < 0) return text ? [{ op: "insert", key: [...LABELS, labels.length], value: { at: hex, text } }] : [];
  if (text && text !== labels[old].text) return [{ op: "set", key: [...LABELS, old, "text"], value: text }];
  return [{ op: "remove", key: [...LABELS, old] }];
}

/**
 * A click with the terrain that a hex has already clears it.
 * @param {Values} values
 * @param {string} hex
 * @param {string} type The name of the user's own terrain, if it `isOwn`.
 * @returns {Edit[]}
 */
export function terrainEdits(values, hex, type, isOwn = false) {
  /** @type {{type?: string, name?: string, rule?: string, at?: string[]}[]} */
  const patches = at(values, TERRAIN) ?? [];
  const field = isOwn ? "name" : "type";
  const isHere = (/** @type {string} */ written) => hexNumber(written) === hex;
  const old = patches.findIndex((patch) => patch.at?.some(isHere));
  const own = patches.findIndex((patch) => patch[field] === type);
  /** @type {Edit[]} */
  const edits = [];
  if ((isOwn || type !== "clear sky") && patches[old]?.[field] !== type) {
    if (own < 0) edits.push({ op: "insert", key: [...TERRAIN, patches.length], value: { [field]: type, at: [hex] } });
    else edits.push({ op: "insert", key: [...TERRAIN, own, "at", patches[own].at?.length ?? 0], value: hex });
  }
  const hexes = patches[old]?.at ?? [];
  if (old >= 0)
    edits.push({
      op: "remove",
      // A rule that the user has written is not thrown away with its last hex.
      key: hexes.length > 1 || patches[old].rule ? [...TERRAIN, old, "at", hexes.findIndex(isHere)] : [...TERRAIN, old],
    });
  return edits;
}
