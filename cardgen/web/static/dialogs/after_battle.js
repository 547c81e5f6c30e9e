// The ways into the page for after a battle, and on from it to the next.
/** @import { SideAfter } from "../types.js" */
import { knownOptions, optionGroup } from "../forms/references.js";
import { linkTo, nameable, otherScenarios, project } from "../logic/session.js";
import { sequelTo } from "../logic/words.js";
import { openDialog } from "../parts/dialog.js";
import { make } from "../parts/dom.js";
import { create, nameField } from "./naming.js";

export async function playedDialog() {
  const own = (await project()).entries.filter(({ kind, name }) => kind === "scenario" && name);
  const groups = [optionGroup("Your scenarios", own), optionGroup("Bundled scenarios", await otherScenarios())];
  const select = make("select", { id: "played" }, groups);
  const body = [make("div", "field long", make("label", { for: select.id }, "The scenario that you played"), select)];
  const act = () => (location.hash = linkTo("after", { name: select.value }));
  openDialog({ title: "After the battle", body, action: "Enter the results", act });
}

/**
 * @param {string} played
 * @param {string} game
 * @param {SideAfter[]} sides One that has no vessel left has to be replaced.
 */
export async function nextBattleDialog(played, game, sides) {
  const known = await nameable(game);
  const names = (await project()).entries.map(({ name }) => name);
  const { box, element } = nameField(sequelTo(played, names), "Its name");
  const selects = sides.map(({ name, vessels }, side) => {
    const none = new Option(side < 2 ? "Choose a side" : "No side", "");
    const select = make("select", { id: `side:${side}`, required: side < 2 }, none, knownOptions(known, true));
    select.value = vessels && [...select.options].some(({ value }) => value === name) ? name : "";
    return select;
  });
  const fields = selects.map((select, side) =>
    make("div", "field card", make("label", { for: select.id }, `Side ${side + 1}`), select),
  );
  const chosen = () => selects.map(({ value }) => value).filter(Boolean);
  const act = (agreed = false) => create({ game, kind: "scenario", name: box.value, sides: chosen(), agreed });
  openDialog({ title: "The next battle", body: [element, make("div", "fields", fields)], action: "Make the scenario", act });
}
