// Painting terrain on a scenario's map.
/** @import { Edit, Values } from "../types.js" */
import { at } from "./values.js";

const TERRAIN = ["map", "terrain"];

/**
 * A click with the terrain that a hex has already clears it.
 * @param {Values} values
 * @param {string} hex
 * @param {string} type
 * @returns {Edit[]}
 */
export function terrainEdits(values, hex, type) {
  /** @type {{type?: string, at?: string[]}[]} */
  const patches = at(values, TERRAIN) ?? [];
  const isHere = (/** @type {string} */ written) =>
    written
      .split(/\D+/)
      .map((part) => part.padStart(2, "0"))
      .join("")
      .padStart(4, "0") === hex;
  const old = patches.findIndex((patch) => patch.at?.some(isHere));
  const own = patches.findIndex((patch) => patch.type === type);
  /** @type {Edit[]} */
  const edits = [];
  if (type !== "clear sky" && patches[old]?.type !== type) {
    if (own < 0) edits.push({ op: "insert", key: [...TERRAIN, patches.length], value: { type, at: [hex] } });
    else edits.push({ op: "insert", key: [...TERRAIN, own, "at", patches[own].at?.length ?? 0], value: hex });
  }
  const hexes = patches[old]?.at ?? [];
  if (old >= 0)
    edits.push({
      op: "remove",
      key: hexes.length > 1 ? [...TERRAIN, old, "at", hexes.findIndex(isHere)] : [...TERRAIN, old],
    });
  return edits;
}
