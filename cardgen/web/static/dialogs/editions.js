// What a change of rules does to the cards, and the way to a newer edition.
/** @import { Address, ChangedValue, Changes } from "../types.js" */
import { ask } from "../logic/api.js";
import { saveEdits } from "../logic/saving.js";
import { counted } from "../logic/words.js";
import { openDialog, toast } from "../parts/dialog.js";
import { make } from "../parts/dom.js";
import { problemList } from "../parts/problems.js";

/**
 * @param {Address} settings
 * @param {number} edition
 */
export async function editionDialog(settings, edition) {
  const found = await ask("edition");
  const lead = found.cards.length
    ? `${counted(found.cards.length, "card")} that you use would change, and would need printing again.`
    : "None of your cards would change.";
  const body = [
    make("p", {}, `${lead} Your house rules stay as they are, and Undo takes the move back.`),
    found.problems.length > 0 && make("h3", {}, "What would need mending"),
    problemList(found),
    found.cards.length > 0 && make("h3", {}, "Your cards"),
    changeList(found.cards),
    make("h3", {}, "The tables"),
    changeList(found.tables ?? []),
  ];
  const act = async () => {
    await saveEdits(settings, [{ op: "set", key: ["edition"], value: String(edition) }]);
    toast(`This project now has edition ${edition}.`);
  };
  openDialog({ title: `Edition ${edition}`, body, action: `Move to edition ${edition}`, act, isWide: true });
}

/** @param {Changes[]} changed */
export function changeList(changed) {
  /** @type {(change: ChangedValue) => HTMLElement} */
  const line = (change) =>
    make(
      "li",
      {},
      `${change.field} `,
      change.old || change.new
        ? [make("span", "old", change.old || "none"), " → ", make("b", {}, change.new || "none")]
        : "changes",
    );
  return make(
    "dl",
    "changes",
    changed.map(({ name, changes }) =>
      make("div", {}, make("dt", {}, name), make("dd", {}, make("ul", {}, changes.map(line)))),
    ),
  );
}
