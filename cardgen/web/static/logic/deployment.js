// A scenario's starting places name their sides, and so have to follow them.
/** @import { Model } from "../forms/form.js" */
/** @import { Edit, Values } from "../types.js" */

/**
 * A form's model in which a side that is changed keeps its starting place, and one that is removed takes it along.
 * @param {Model} model
 * @param {() => void} onNewSides
 * @returns {Model}
 */
export function withDeployment(model, onNewSides) {
  return {
    get values() {
      return model.values;
    },
    edit(...edits) {
      model.edit(...edits.flatMap((edit) => [edit, ...following(model.values, edit)]));
      if (edits.some(({ key }) => key[0] === "sides")) onNewSides();
    },
  };
}

/**
 * Where two sides have one name, their starting places go to them in turn.
 * @param {Values} values
 * @param {Edit} edit
 * @returns {Edit[]}
 */
function following({ sides, deployment }, { op, key: [field, side], value }) {
  if (field !== "sides" || typeof side !== "number" || ![sides, deployment].every(Array.isArray)) return [];
  /** @type {(names: unknown[]) => number[]} */
  const places = (names) => [...names.keys()].filter((index) => folded(names[index]) === folded(sides[side]));
  const own = places(deployment.map((/** @type {Values} */ start) => start?.side))[places(sides).indexOf(side)];
  if (own === undefined) return [];
  if (op === "set") return [{ op, key: ["deployment", own, "side"], value }];
  return op === "remove" ? [{ op, key: ["deployment", own] }] : [];
}

/** @param {unknown} name As the rules compare names. */
const folded = (name) =>
  String(name ?? "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
