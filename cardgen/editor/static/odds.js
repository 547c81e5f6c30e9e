// Who would win, by fighting the battle many times.
import { counted } from "/static/dom.js";
import { ask, explained } from "./api.js";
import { openDialog } from "./dialog.js";
import { followErrand } from "./errand.js";
import { make, refill, styled } from "./make.js";
import { knownOptions } from "./naming.js";
import { nameable, project } from "./session.js";

/**
 * @typedef {object} Odds See odds.py.
 * @property {{name: string, color: string, points: number | null, share: number, margin: number}[]} rows
 * @property {string[]} remarks
 */

/**
 * @param {string[]} names A scenario's, or two sides'.
 * @param {HTMLElement} holder
 */
export async function showOdds(names, holder) {
  try {
    const { errand } = await ask("odds", { names });
    /** @type {Odds} */
    const { rows, remarks } = (await followErrand(errand, holder, "Fighting")).report;
    const lines = rows.map(({ name, color, points, share, margin }) =>
      make(
        "li",
        {},
        make("span", {}, make("b", {}, name), points && ` ${counted(points, "point")}`),
        make("span", "share", make("b", {}, `${Math.round(100 * share)}%`), ` ± ${Math.ceil(100 * margin)}`),
        styled(make("span", "meter"), { "--share": share, "--color": color }),
      ),
    );
    refill(
      holder,
      make("ul", "odds", lines),
      remarks.map((words) => make("p", "help", words)),
    );
    holder.scrollIntoView({ block: "nearest" });
  } catch (error) {
    refill(holder, make("p", "remark error", explained(error)));
  }
}

/** @param {string} [first] The name of a card or a fleet. */
export async function oddsDialog(first) {
  const known = await nameable((await project()).games.find((game) => game.hasOdds)?.name ?? "");
  const result = make("div", { class: "outcome", "aria-live": "polite" });
  const selects = [0, 1].map((side) =>
    make("select", { id: `side:${side}`, onchange: () => refill(result) }, knownOptions(known, true)),
  );
  if (first) selects[0].value = first;
  selects[1].selectedIndex = selects[0].selectedIndex ? 0 : 1;
  const fields = selects.map((select, side) =>
    make("div", "field card", make("label", { for: select.id }, side ? "Against" : "One side"), select),
  );
  const act = () =>
    showOdds(
      selects.map(({ value }) => value),
      result,
    ).then(() => false);
  openDialog({ title: "The odds", body: [make("div", "fields", fields), result], action: "Fight it out", act });
}
