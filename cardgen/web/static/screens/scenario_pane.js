// Beside a scenario's form: its sides, its map to paint terrain on, and its odds.
/** @import { CheckView, ScenarioView } from "../types.js" */
/** @import { PaneContext } from "./fleet_pane.js" */
import { oddsPanel, showOdds } from "../dialogs/odds.js";
import { terrainEdits } from "../logic/terrain.js";
import { sentence } from "../logic/words.js";
import { button, draw, fill, make, refill, styled } from "../parts/dom.js";
import { unsavedNotice } from "../parts/unsaved_notice.js";
import { staleRemark } from "./fleet_pane.js";

const BRUSHES = { cloud: "≈", storm: "×", rock: "▲", "clear sky": "" };
const HIGH = Math.sqrt(3); // a hex from side to side, where its corners are 1 from its middle
const CORNERS = [0, 1, 2, 3, 4, 5]
  .map((corner) => `${Math.cos((corner * Math.PI) / 3)},${Math.sin((corner * Math.PI) / 3)}`)
  .join(" ");

/** @param {PaneContext} context */
export function scenarioPane({ buffer, form, game }) {
  const [figures, odds] = [make("dl", "headline costs"), oddsPanel()];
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
    if (hex) form.reshape(terrainEdits(buffer.values, hex, brush));
  };
  const fight = async () => {
    await buffer.save();
    if (buffer.edits.length) refill(odds.element, make("p", "remark error", "Mend the form first."));
    else await showOdds([buffer.address.name], odds);
  };
  // The odds are out of date from the first keystroke, before the file has changed.
  buffer.addEventListener("status", () => buffer.edits.length && odds.outdate());
  buffer.addEventListener("saved", () => odds.element.querySelector(".error")?.remove());
  return {
    figures,
    element: make(
      "div",
      {},
      figures,
      staleRemark(buffer, "battle", [figures, map]),
      unsavedNotice(buffer),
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
    /** @param {CheckView} check */
    show({ battle }) {
      if (!battle) return;
      fill(figures, battle.sides, ({ name, brief }, side) =>
        make("div", {}, make("dt", {}, `${letter(side)} · ${name}`), make("dd", {}, brief)),
      );
      refill(styled(map, { "--columns": battle.columns }), chart(battle));
    },
  };
}

/** @param {number} side */
const letter = (side) => "ABCD"[side];

/** @param {ScenarioView} battle */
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
