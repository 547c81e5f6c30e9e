// How each of a card's figures is worked out. Its styles are in working.css.
/** @import { ProblemView, Table, WorkingLine } from "../types.js" */
import { fill, make } from "./dom.js";

/**
 * @param {HTMLElement} list A `dl` of the class `working`.
 * @param {WorkingLine[]} stats
 * @param {ProblemView[]} [problems] The card's. A failed claim is flagged at its figure.
 */
export function showWorking(list, stats, problems = []) {
  const lines = stats.map((stat) => ({ stat, failed: problems.filter(({ claim }) => claim?.stat === stat.name) }));
  fill(list, lines, ({ stat, failed }) => line(stat, failed));
}

/**
 * @param {WorkingLine} stat
 * @param {ProblemView[]} failed
 */
function line({ name, title, figure, table, sentences, standing, source }, failed) {
  return make(
    "div",
    { class: failed.length ? "failed" : null, "data-stat": name },
    make("dt", {}, title),
    figure && make("dd", "value", figure),
    table && make("dd", {}, tabulated(table)),
    sentences.map((words) => make("dd", {}, words)),
    make("dd", "verdict", make("span", { class: "standing", "data-standing": standing }, standing), " ", source),
    failed.map(flag),
  );
}

/** @param {ProblemView} problem */
function flag({ claim, advice }) {
  const row = claim?.row ? ` for ${claim.row}` : "";
  return make("dd", "claim", make("b", {}, `Your file claims ${claim?.claimed}${row}.`), " ", advice);
}

/** @param {Table} table */
function tabulated({ heads, rows }) {
  const body = rows.map(([first, ...cells]) =>
    make("tr", {}, make("th", { scope: "row" }, first), ...cells.map((cell) => make("td", {}, cell))),
  );
  const top = make("thead", {}, make("tr", {}, ...heads.map((words) => make("th", { scope: "col" }, words))));
  const holdsFigures = rows.every(([, ...cells]) => cells.every((cell) => !Number.isNaN(Number(cell))));
  return make("table", holdsFigures ? "figures" : {}, heads.length && top, make("tbody", {}, ...body));
}
