// A scenario's objectives: what each may name, and what a click on the map does to one.
/** @import { Edit, ScenarioView, Values } from "../types.js" */
import { folded } from "./deployment.js";
import { hexNumber } from "./terrain.js";

export const AIMS = ["escape", "destroy", "capture", "survive", "hold"];
const FOR_OWN_VESSELS = ["escape", "survive"];

/**
 * One whose list has been emptied is known by its other fields.
 * @param {Values} objective
 */
export const aimOf = (objective) =>
  AIMS.find((aim) => objective[aim]?.length) ??
  AIMS.find((aim) => Object.hasOwn(objective, aim)) ??
  (objective.edge ? "escape" : objective.for ? "hold" : "");

/**
 * @param {Values} objective
 * @param {ScenarioView} battle
 */
export const sideOf = (objective, { sides }) => sides.findIndex(({ name }) => folded(name) === folded(objective.side));

/**
 * The vessels that it may name, each with her starting hex if she has one.
 * @param {Values} objective
 * @param {ScenarioView} battle
 */
export function nameable(objective, battle) {
  const [own, isForOwn] = [sideOf(objective, battle), FOR_OWN_VESSELS.includes(aimOf(objective))];
  return own < 0 ? [] : battle.vessels.filter(({ side }) => (side === own) === isForOwn);
}

/**
 * What fits the new aim is kept, and the rest goes.
 * @param {Values} objective
 * @param {number} index
 * @param {string} aim
 * @returns {Edit[]}
 */
export function aimEdits(objective, index, aim) {
  const old = aimOf(objective);
  const isAlike = ![old, aim].includes("hold") && FOR_OWN_VESSELS.includes(old) === FOR_OWN_VESSELS.includes(aim);
  const dropped = [...AIMS, "edge", "for", ...(isAlike ? [] : ["need"])].filter((name) => name in objective);
  /** @type {Edit[]} */
  const edits = dropped.map((name) => ({ op: "remove", key: ["objectives", index, name] }));
  return [...edits, { op: "set", key: ["objectives", index, aim], value: (isAlike && objective[old]) || [] }];
}

/**
 * The edges that a hex lies on. A corner has two.
 * @param {string} hex
 * @param {{columns: number, rows: number}} map
 */
export function edgesOf(hex, { columns, rows }) {
  const [column, row] = [Number(hex.slice(0, 2)), Number(hex.slice(2))];
  const sides = { west: column === 1, east: column === columns, north: row === 1, south: row === rows };
  return Object.entries(sides).flatMap(([edge, isOn]) => (isOn ? [edge] : []));
}

/**
 * A click names a hex to hold, or the vessel that starts there, or the edge to escape by. A second takes a name back.
 * @param {Values} objective
 * @param {number} index
 * @param {string} hex
 * @param {ScenarioView} battle
 * @returns {Edit[]}
 */
export function objectiveEdits(objective, index, hex, battle) {
  const aim = aimOf(objective);
  const name = aim === "hold" ? hex : nameable(objective, battle).find((vessel) => vessel.hex === hex)?.name;
  if (aim && name) {
    const [listed, plain] = [objective[aim] ?? [], aim === "hold" ? hexNumber : folded];
    const place = listed.findIndex((/** @type {string} */ own) => plain(own) === plain(name));
    const key = ["objectives", index, aim, place < 0 ? listed.length : place];
    return [place < 0 ? { op: "insert", key, value: name } : { op: "remove", key }];
  }
  const edge = aim === "escape" && edgesOf(hex, battle).find((own) => own !== objective.edge);
  return edge ? [{ op: "set", key: ["objectives", index, "edge"], value: edge }] : [];
}
