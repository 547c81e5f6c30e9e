// Who would win, by fighting the battle many times, and what would even the sides.
/** @import { Evening, Odds, Offer, Offers, Share, UnevenSides } from "../types.js" */
import { knownOptions } from "../forms/references.js";
import { ask, explained, Refusal } from "../logic/api.js";
import { takeBack } from "../logic/saving.js";
import { nameable, project, refreshStatus, session } from "../logic/session.js";
import { openDialog } from "../parts/dialog.js";
import { button, make, once, refill, styled } from "../parts/dom.js";
import { TaskPanel } from "../parts/task.js";
import { unsavedNotice } from "../parts/unsaved_notice.js";

const UNDO_ADVICE = "Use Undo at the top of the page, which takes back the latest change first.";

export const oddsPanel = () =>
  new TaskPanel({ doing: "Fighting", outdated: "Something has changed since you asked for the odds. Ask again." });

/**
 * @callback Changed Is told the battle's names once a change is made, since a single card may have become a fleet.
 * @param {string[]} names
 * @returns {unknown}
 */

/**
 * @param {string[]} names A scenario's, or two sides'.
 * @param {TaskPanel} outcome
 * @param {Changed} [changed]
 */
export function showOdds(names, outcome, changed) {
  const start = async () => (await ask("odds", { names })).task;
  return outcome.run(start, (/** @type {{report: Odds}} */ { report: { rows, remarks, uneven } }) =>
    refill(
      outcome.element,
      oddsTable(rows),
      remarks.map((words) => make("p", "help", words)),
      uneven && evening(uneven, outcome, changed),
    ),
  );
}

/** @param {Share[]} rows */
function oddsTable(rows) {
  const lines = rows.map(({ name, color, cost, share, margin, wonBy }) =>
    make(
      "li",
      {},
      make("span", {}, make("b", {}, name), cost && ` ${cost}`),
      make("span", "share", make("b", {}, `${Math.round(100 * share)}%`), ` ± ${Math.ceil(100 * margin)}`),
      styled(make("span", "meter"), { "--share": share, "--color": color }),
      wonBy && make("span", "help", `Won ${wonBy}.`),
    ),
  );
  return make("ul", "odds", lines);
}

/**
 * The search fights several times as many battles as the odds did, so it waits to be asked for.
 * @param {UnevenSides} sides
 * @param {TaskPanel} outcome
 * @param {Changed} [changed]
 */
function evening(sides, outcome, changed) {
  const search = new TaskPanel({ doing: "Trying changes", outdated: "" });
  /** @param {Evening} change */
  const apply = async (change) => {
    const { names } = await ask("even", change);
    outcome.clear();
    await refreshStatus();
    await changed?.(names);
    const undo = async () => {
      await refreshStatus();
      if (session.undo !== change.words) throw Refusal.of(409, "something else has been changed since", UNDO_ADVICE);
      const words = await takeBack("undo");
      await changed?.(sides.names);
      refill(outcome.element, make("p", "made", words));
    };
    const done = make("div", "made", `Done: ${change.words}.`);
    done.append(button("Undo this change", () => undo().catch((error) => done.append(refused(error)))));
    refill(outcome.element, done);
  };
  /** @param {Offer} offer */
  const offered = ({ change, rows, notes, isEven }) => {
    const act = once(() => apply(change).catch((error) => item.append(refused(error))));
    const item = make(
      "li",
      {},
      make("b", {}, change.words),
      oddsTable(rows),
      make("p", "help", [!isEven && "This is nearer, but still uneven.", ...notes].filter(Boolean).join(" ")),
      button("Make this change", act, { "aria-label": `Make this change: ${change.words}` }),
    );
    return item;
  };
  const start = async () => (await ask("evening", sides)).task;
  const show = (/** @type {{report: Offers}} */ { report: { offers, remark } }) =>
    refill(search.element, offers.length > 0 && make("ol", "offers", offers.map(offered)), make("p", "help", remark));
  const find = button("Find changes that even the sides", () => search.run(start, show));
  return make("div", "evening", find, search.element);
}

/** @param {unknown} error */
const refused = (error) => make("p", "remark error", explained(error));

/** @param {string} [first] The name of a card or a fleet. */
export async function oddsDialog(first) {
  const game = (await project()).games.find(({ hasOdds }) => hasOdds)?.name ?? "";
  const known = await nameable(game);
  const outcome = oddsPanel();
  const selects = [0, 1].map((side) =>
    make("select", { id: `side:${side}`, onchange: () => outcome.clear() }, knownOptions(known, true)),
  );
  if (first) selects[0].value = first;
  selects[1].selectedIndex = selects[0].selectedIndex ? 0 : 1;
  const fields = selects.map((select, side) =>
    make("div", "field card", make("label", { for: select.id }, side ? "Against" : "One side"), select),
  );
  /** @param {string[]} names */
  const choose = async (names) => {
    const now = await nameable(game);
    for (const [side, select] of selects.entries()) {
      refill(select, knownOptions(now, true));
      select.value = names[side];
    }
  };
  const act = () => {
    const names = selects.map(({ value }) => value);
    showOdds(names, outcome, choose);
    return false;
  };
  const body = [make("div", "fields", fields), unsavedNotice(), outcome.element];
  openDialog({ title: "The odds", body, action: "Fight it out", act });
}
