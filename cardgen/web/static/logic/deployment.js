// A scenario's starting places and objectives name their sides, and so have to follow them.
/** @import { Model } from "../forms/form.js" */
/** @import { Edit, Values } from "../types.js" */

/**
 * A form's model in which a side that is changed keeps its starting place and objectives, and one that is removed takes
 * them along.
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
      model.edit(...edits.flatMap((edit) => [edit, ...following(model.values, edit), ...inObjectives(model.values, edit)]));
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

/**
 * The last comes first, so that removing one does not move the others.
 * @param {Values} values
 * @param {Edit} edit
 * @returns {Edit[]}
 */
function inObjectives({ sides, objectives }, { op, key: [field, side], value }) {
  if (field !== "sides" || typeof side !== "number" || ![sides, objectives].every(Array.isArray)) return [];
  const isOld = (/** @type {unknown} */ name) => Boolean(name) && folded(name) === folded(sides[side]);
  /** @type {(objective: Values, index: number) => Edit[]} */
  const followed = (objective, index) => {
    if (op === "remove") return isOld(objective?.side) ? [{ op, key: ["objectives", index] }] : [];
    // A side's name may also stand in a list, for all of its vessels.
    const keys = Object.entries(objective ?? {}).flatMap(([name, held]) =>
      Array.isArray(held)
        ? held.flatMap((own, place) => (isOld(own) ? [[name, place]] : []))
        : name === "side" && isOld(held)
          ? [[name]]
          : [],
    );
    return op === "set" ? keys.map((key) => ({ op, key: ["objectives", index, ...key], value })) : [];
  };
  return objectives.flatMap(followed).reverse();
}

/** @param {unknown} name As the rules compare names. */
export const folded = (name) =>
  String(name ?? "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
