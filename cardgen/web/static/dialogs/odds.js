// Who would win, by fighting the battle many times.
/** @import { Odds } from "../types.js" */
import { knownOptions } from "../forms/references.js";
import { ask } from "../logic/api.js";
import { nameable, project } from "../logic/session.js";
import { openDialog } from "../parts/dialog.js";
import { make, refill, styled } from "../parts/dom.js";
import { TaskPanel } from "../parts/task.js";
import { unsavedNotice } from "../parts/unsaved_notice.js";

export const oddsPanel = () =>
  new TaskPanel({ doing: "Fighting", outdated: "Something has changed since you asked for the odds. Ask again." });

/**
 * @param {string[]} names A scenario's, or two sides'.
 * @param {TaskPanel} outcome
 */
export function showOdds(names, outcome) {
  const start = async () => (await ask("odds", { names })).task;
  return outcome.run(start, ({ report }) => refill(outcome.element, oddsTable(report)));
}

/** @param {Odds} odds */
function oddsTable({ rows, remarks }) {
  const lines = rows.map(({ name, color, cost, share, margin }) =>
    make(
      "li",
      {},
      make("span", {}, make("b", {}, name), cost && ` ${cost}`),
      make("span", "share", make("b", {}, `${Math.round(100 * share)}%`), ` ± ${Math.ceil(100 * margin)}`),
      styled(make("span", "meter"), { "--share": share, "--color": color }),
    ),
  );
  return [make("ul", "odds", lines), ...remarks.map((words) => make("p", "help", words))];
}

/** @param {string} [first] The name of a card or a fleet. */
export async function oddsDialog(first) {
  const known = await nameable((await project()).games.find((game) => game.hasOdds)?.name ?? "");
  const outcome = oddsPanel();
  const selects = [0, 1].map((side) =>
    make("select", { id: `side:${side}`, onchange: () => outcome.clear() }, knownOptions(known, true)),
  );
  if (first) selects[0].value = first;
  selects[1].selectedIndex = selects[0].selectedIndex ? 0 : 1;
  const fields = selects.map((select, side) =>
    make("div", "field card", make("label", { for: select.id }, side ? "Against" : "One side"), select),
  );
  const act = () => {
    const names = selects.map(({ value }) => value);
    showOdds(names, outcome);
    return false;
  };
  const body = [make("div", "fields", fields), unsavedNotice(), outcome.element];
  openDialog({ title: "The odds", body, action: "Fight it out", act });
}
