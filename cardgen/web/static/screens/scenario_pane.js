// Beside a scenario's form: its sides, its map to paint terrain on, and its odds.
/** @import { Bench } from "./fleet_pane.js" */
/** @import { Form } from "../forms/form.js" */
/** @import { Battle, Edit, Trial } from "../types.js" */
import { fill } from "../parts/dom.js";
import { staleRemark } from "./fleet_pane.js";
import { button, draw, make, refill, sentence, styled } from "../parts/make.js";
import { oddsOutcome, showOdds } from "../dialogs/odds.js";
import { unsavedNotice } from "../parts/unsaved_notice.js";

const TERRAIN = ["map", "terrain"];
const BRUSHES = { cloud: "≈", storm: "×", rock: "▲", "clear sky": "" };
const HIGH = Math.sqrt(3); // a hex from side to side, where its corners are 1 from its middle
const CORNERS = [0, 1, 2, 3, 4, 5]
  .map((corner) => `${Math.cos((corner * Math.PI) / 3)},${Math.sin((corner * Math.PI) / 3)}`)
  .join(" ");

/** @param {Bench} bench */
export function scenarioPane({ draft, form, game }) {
  const [figures, odds] = [make("dl", "headline"), oddsOutcome()];
  const map = make("div", { class: "map", tabindex: 0, role: "group", "aria-label": "The map" });
  let brush = "cloud";
  const brushes = Object.entries(BRUSHES).map(([name, sign]) =>
    make(
      "label",
      {},
      make("input", { type: "radio", name: "brush", checked: name === brush, onchange: () => (brush = name) }),
      `${sentence(name)} ${sign}`,
    ),
  );
  map.onclick = ({ target }) => {
    const hex = target instanceof Element && target.closest("[data-hex]")?.getAttribute("data-hex");
    if (hex) form.reshape(painting(form, hex, brush));
  };
  const fight = async () => {
    await draft.save();
    if (draft.edits.length) refill(odds.element, make("p", "remark error", "Mend the form first."));
    else await showOdds([draft.address.name], odds);
  };
  // The odds are out of date from the first keystroke, before the file has changed.
  draft.addEventListener("status", () => draft.edits.length && odds.outdate());
  draft.addEventListener("saved", () => odds.element.querySelector(".error")?.remove());
  return {
    figures,
    element: make(
      "div",
      {},
      figures,
      staleRemark(draft, "battle", [figures, map]),
      unsavedNotice(draft),
      game.hasOdds &&
        make("section", "panel", make("h2", {}, "The odds"), button("Ask for the odds", fight), odds.element),
      make(
        "section",
        "panel",
        make("h2", {}, "The map"),
        make(
          "fieldset",
          "palette",
          make("legend", {}, "Choose terrain, then click its hexes"),
          make("div", "options", brushes),
        ),
        map,
      ),
    ),
    /** @param {Trial} trial */
    show({ battle }) {
      if (!battle) return;
      fill(figures, battle.sides, ({ name, points, vessels }, side) =>
        make(
          "div",
          {},
          make("dt", {}, `${letter(side)} · ${name}`),
          make("dd", {}, points === null ? `× ${vessels.length}` : `${points.toLocaleString("en")} points`),
        ),
      );
      refill(styled(map, { "--columns": battle.columns }), chart(battle));
    },
  };
}

/** @param {number} side */
const letter = (side) => "ABCD"[side];

/**
 * A click with the terrain that a hex has already clears it.
 * @param {Form} form
 * @param {string} hex
 * @param {string} type
 * @returns {Edit[]}
 */
function painting(form, hex, type) {
  /** @type {{type?: string, at?: string[]}[]} */
  const patches = form.value(TERRAIN) ?? [];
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

/** @param {Battle} battle */
function chart({ columns, rows, terrain, starts, sides }) {
  const hexes = Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [Math.floor(index / rows), index % rows];
    const number = [column, row].map((part) => String(part + 1).padStart(2, "0")).join("");
    const side = starts.findIndex((cells) => cells.includes(number));
    const sign = Object.entries(BRUSHES).find(([name]) => name === terrain[number])?.[1];
    // A side that starts in terrain shares the hex with its sign.
    const isShared = side >= 0 && sign;
    const start =
      side >= 0 &&
      draw(
        "g",
        { class: "start", transform: isShared ? "translate(-.32 -.22) scale(.66)" : null },
        draw("circle", { r: 0.72, fill: sides[side].color }),
        draw("text", {}, letter(side)),
      );
    return draw(
      "g",
      {
        "data-hex": number,
        class: terrain[number],
        transform: `translate(${1.5 * column} ${HIGH * (row + (column % 2) / 2)})`,
      },
      draw("title", {}, [number, terrain[number], sides[side]?.name].filter(Boolean).join(", ")),
      draw("polygon", { points: CORNERS }),
      start,
      sign && draw("text", { transform: isShared ? "translate(.42 .34) scale(.8)" : null }, sign),
    );
  });
  const label = `A map of ${columns} by ${rows} hexes. The form lists its terrain.`;
  return draw(
    "svg",
    { viewBox: `-1.1 -1 ${1.5 * columns + 0.7} ${HIGH * (rows + 0.5) + 0.3}`, role: "img", "aria-label": label },
    hexes,
  );
}
