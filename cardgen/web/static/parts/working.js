// How each of a card's figures is worked out. Its styles are in working.css.
/** @import { Problem, Stat, Table } from "../gallery/types.js" */
import { element, fill } from "./dom.js";

/**
 * @param {HTMLElement} list A `dl` of the class `working`.
 * @param {Stat[]} stats
 * @param {Problem[]} [problems] The card's. A failed claim is flagged at its figure.
 */
export function showWorking(list, stats, problems = []) {
  const lines = stats.map((stat) => ({ stat, failed: problems.filter(({ claim }) => claim?.stat === stat.name) }));
  fill(list, lines, ({ stat, failed }) => line(stat, failed));
}

/**
 * @param {Stat} stat
 * @param {Problem[]} failed
 */
function line({ name, title, figure, table, sentences, standing, source }, failed) {
  const chip = element("span", "standing", standing);
  chip.dataset.standing = standing;
  const made = element(
    "div",
    failed.length ? "failed" : "",
    element("dt", "", title),
    ...(figure ? [element("dd", "value", figure)] : []),
    ...(table ? [element("dd", "", tabulated(table))] : []),
    ...sentences.map((words) => element("dd", "", words)),
    element("dd", "verdict", chip, " ", source),
    ...failed.map(flag),
  );
  made.dataset.stat = name;
  return made;
}

/** @param {Problem} problem */
function flag({ claim, advice }) {
  const row = claim?.row ? ` for ${claim.row}` : "";
  return element("dd", "claim", element("b", "", `Your file claims ${claim?.claimed}${row}.`), " ", advice);
}

/** @param {Table} table */
function tabulated({ heads, rows }) {
  /** @type {(words: string, scope: string) => HTMLElement} */
  const head = (words, scope) => Object.assign(element("th", "", words), { scope });
  const body = rows.map(([first, ...cells]) =>
    element("tr", "", head(first, "row"), ...cells.map((cell) => element("td", "", cell))),
  );
  const top = heads.length ? [element("thead", "", element("tr", "", ...heads.map((words) => head(words, "col"))))] : [];
  const holdsFigures = rows.every(([, ...cells]) => cells.every((cell) => !Number.isNaN(Number(cell))));
  return element("table", holdsFigures ? "figures" : "", ...top, element("tbody", "", ...body));
}
