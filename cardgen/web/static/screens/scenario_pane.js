// Beside a scenario's form: its sides, its map to paint terrain, labels and objectives on, and its odds.
/** @import { CheckView, Edit, ScenarioView, Values } from "../types.js" */
/** @import { PaneContext } from "./fleet_pane.js" */
import { oddsPanel, showOdds } from "../dialogs/odds.js";
import { aimOf, objectiveEdits } from "../logic/objectives.js";
import { labelEdits, terrainEdits } from "../logic/terrain.js";
import { sentence } from "../logic/words.js";
import { chart, letter, SIGNS } from "../parts/battle_chart.js";
import { button, fill, keepingFocus, make, refill, setText, styled } from "../parts/dom.js";
import { unsavedNotice } from "../parts/unsaved_notice.js";
import { staleRemark } from "./fleet_pane.js";

const USUAL = ["cloud", "storm", "rock", "clear sky"];
/** @type {Record<string, string>} */
const HINTS = {
  escape: "Click a starting hex to name its vessel, or another hex on the edge to escape by.",
  hold: "Click the hexes to be held.",
  "": "Say in the form what its side must do.",
};

/** @typedef {{id: string, label: string, hint: string, box?: HTMLInputElement, edits: (hex: string) => Edit[]}} Brush */

/** @param {PaneContext} context */
export function scenarioPane({ buffer, form, game }) {
  const [figures, odds] = [make("dl", "headline costs"), oddsPanel()];
  const map = make("div", { class: "map", tabindex: 0, role: "group", "aria-label": "The map" });
  const [options, hint, aims] = [make("div", "options"), make("p", "help"), make("ul", "aims")];
  const [newName, words] = ["Name of the new terrain", "Words of the label"].map((label) =>
    make("input", { "aria-label": label, placeholder: label, maxlength: 40, autocomplete: "off", hidden: true }),
  );
  /** @type {ScenarioView | undefined} The last that could be laid out. */
  let shown;
  let chosen = "cloud";
  const brushes = () => (shown ? brushesFor(buffer.values, shown, newName, words) : []);
  const brush = () => brushes().find(({ id }) => id === chosen) ?? brushes()[0];
  const showBrush = () => {
    setText(hint, brush()?.hint ?? "");
    for (const box of [newName, words]) box.hidden = brush()?.box !== box;
  };
  const showMap = () => {
    if (!shown) return;
    const radios = brushes().map(({ id, label }) => {
      const onchange = () => {
        chosen = id;
        showBrush();
      };
      const about = { type: "radio", name: "brush", id: `brush:${encodeURIComponent(id)}`, onchange };
      return make("label", {}, make("input", { ...about, checked: id === brush().id }), label);
    });
    keepingFocus(() => refill(options, radios));
    showBrush();
    refill(styled(map, { "--columns": shown.columns }), chart(shown, buffer.values.objectives ?? []));
  };
  map.onclick = ({ target }) => {
    const hex = target instanceof Element && target.closest("[data-hex]")?.getAttribute("data-hex");
    const edits = hex ? brush().edits(hex) : [];
    if (edits.length) form.reshape(edits);
    else if (hex) brush().box?.focus();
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
          make("legend", {}, "Choose what to put on the map"),
          options,
          newName,
          words,
          hint,
        ),
        map,
        aims,
      ),
    ),
    /** @param {CheckView} check */
    show({ battle }) {
      shown = battle ?? shown;
      showMap();
      if (!battle) return;
      fill(figures, battle.sides, ({ name, brief }, side) =>
        make("div", {}, make("dt", {}, `${letter(side)} · ${name}`), make("dd", {}, brief)),
      );
      fill(aims, battle.objectives, (sentence) => make("li", {}, sentence));
    },
  };
}

/**
 * @param {Values} values
 * @param {ScenarioView} battle
 * @param {HTMLInputElement} newName
 * @param {HTMLInputElement} words
 * @returns {Brush[]}
 */
function brushesFor(values, battle, newName, words) {
  const hint = "Click its hexes. A second click clears one.";
  /** @type {Values[][]} */
  const [patches, objectives] = [values.map?.terrain ?? [], values.objectives ?? []];
  const own = [...new Set(patches.map((patch) => patch?.name).filter(Boolean))];
  /** @type {(name: string, isOwn: boolean) => Brush} */
  const terrain = (name, isOwn) => {
    const look = isOwn ? Object.values(battle.terrain).find((kind) => kind.name === name)?.look : name;
    const label = `${sentence(name)} ${SIGNS[look ?? ""] ?? ""}`;
    return { id: isOwn ? `own ${name}` : name, label, hint, edits: (hex) => terrainEdits(values, hex, name, isOwn) };
  };
  /** @type {(objective: Values, index: number) => Brush[]} */
  const aim = (objective, index) =>
    !objective || objective.text !== undefined
      ? []
      : [
          {
            id: `objective ${index}`,
            label: `Objective ${index + 1}`,
            hint: HINTS[aimOf(objective)] ?? "Click a starting hex to name its vessel.",
            edits: (hex) => objectiveEdits(objective, index, hex, battle),
          },
        ];
  return [
    ...USUAL.map((name) => terrain(name, false)),
    ...own.map((name) => terrain(name, true)),
    {
      id: "new",
      label: "New terrain…",
      hint: "Name it, and click its hexes. Then write its rule in the form.",
      box: newName,
      edits: (hex) => (newName.value.trim() ? terrainEdits(values, hex, newName.value.trim(), true) : []),
    },
    {
      id: "label",
      label: "Label…",
      hint: "Type its words, and click a hex. A second click clears it.",
      box: words,
      edits: (hex) => labelEdits(values, hex, words.value.trim()),
    },
    ...objectives.flatMap(aim),
  ];
}
