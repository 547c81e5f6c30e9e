// A scenario's map, with its terrain, starting places, labels and objectives.
/** @import { ScenarioView, Values } from "../types.js" */
import { folded } from "../logic/deployment.js";
import { aimOf, edgesOf, nameable } from "../logic/objectives.js";
import { hexNumber } from "../logic/terrain.js";
import { draw } from "./dom.js";

/** @type {Record<string, string>} By a terrain's type, or by the pattern of the user's own. */
export const SIGNS = {
  cloud: "≈",
  storm: "×",
  rock: "▲",
  stripes: "//",
  dots: "∷",
  waves: "~",
  crosses: "+",
  grid: "#",
  rings: "○",
  zigzags: "§",
  checks: "■",
};
/** @type {Record<string, number>} */
const TURNS = { east: 0, south: 90, west: 180, north: 270 };
const HIGH = Math.sqrt(3); // a hex from side to side, where its corners are 1 from its middle
const CORNERS = [0, 1, 2, 3, 4, 5]
  .map((corner) => `${Math.cos((corner * Math.PI) / 3)},${Math.sin((corner * Math.PI) / 3)}`)
  .join(" ");

/** @param {number} side */
export const letter = (side) => "ABCD"[side];

/**
 * The objectives are drawn as the form has them, so that one which is half made shows too.
 * @param {ScenarioView} battle
 * @param {Values[]} objectives
 */
export function chart(battle, objectives) {
  const { columns, rows, terrain, labels, vessels, sides } = battle;
  const marked = objectives.map((objective) => hexesNamed(objective ?? {}, battle));
  const hexes = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [Math.floor(index / rows), index % rows];
    const number = [column, row].map((part) => String(part + 1).padStart(2, "0")).join("");
    const [vessel, kind] = [vessels.find(({ hex }) => hex === number), terrain[number]];
    const sign = kind && SIGNS[kind.look];
    // A side that starts in terrain shares the hex with its sign.
    const isShared = vessel && sign;
    const start =
      vessel &&
      draw(
        "g",
        { class: "start", transform: isShared ? "translate(-.32 -.22) scale(.66)" : null },
        draw("circle", { r: 0.72, fill: sides[vessel.side].color }),
        draw("text", {}, letter(vessel.side)),
      );
    const own = [...marked.keys()].filter((objective) => marked[objective].includes(number));
    const exits = objectives.filter(
      (objective) => kind?.look !== "rock" && edgesOf(number, battle).includes(objective?.edge),
    );
    const about = [vessel?.name, labels[number], ...own.map((objective) => `objective ${objective + 1}`)];
    const transform = `translate(${1.5 * column} ${HIGH * (row + (column % 2) / 2)})`;
    const hex = draw(
      "g",
      { "data-hex": number, class: kind?.isOwn ? "own" : kind?.look, transform },
      draw("title", {}, [number, kind?.name, ...about].filter(Boolean).join(", ")),
      draw("polygon", { points: CORNERS }),
      own.some((objective) => aimOf(objectives[objective]) === "hold") &&
        draw("path", { class: "held", d: `M${CORNERS}Z`, transform: "scale(.86)" }),
      start,
      sign && draw("text", { transform: isShared ? "translate(.42 .34) scale(.8)" : null }, sign),
      exits.map(({ edge }) =>
        draw("path", { class: "exit", d: "M.85 0L.2-.42L.38 0L.2 .42Z", transform: `rotate(${TURNS[edge]})` }),
      ),
    );
    const numbers = own.map((objective) => objective + 1).join(",");
    const words = [
      numbers && draw("text", { transform: `${transform} translate(.4 -.55) scale(.6)` }, numbers),
      labels[number] && draw("text", { transform: `${transform} translate(0 .6) scale(.55)` }, labels[number]),
    ];
    return { hex, words };
  });
  const label = `A map of ${columns} by ${rows} hexes. The form lists its terrain, labels and objectives.`;
  return draw(
    "svg",
    { viewBox: `-1.1 -1 ${1.5 * columns + 0.7} ${HIGH * (rows + 0.5) + 0.3}`, role: "img", "aria-label": label },
    hexes.map(({ hex }) => hex),
    draw("g", { class: "words" }, hexes.flatMap(({ words }) => words).filter(Boolean)),
  );
}

/**
 * Those to be held, or those in which its vessels start.
 * @param {Values} objective
 * @param {ScenarioView} battle
 * @returns {string[]}
 */
function hexesNamed(objective, battle) {
  const listed = objective[aimOf(objective)] ?? [];
  if (aimOf(objective) === "hold") return listed.map(hexNumber);
  return nameable(objective, battle)
    .filter(({ names }) => names.some((name) => listed.map(folded).includes(folded(name))))
    .map(({ hex }) => hex);
}
