// Errors and warnings, as `cardgen check` words them.
/** @import { ProblemView } from "../types.js" */
import { linkToForm } from "../logic/session.js";
import { counted } from "../logic/words.js";
import { fill, make, setText, within } from "./dom.js";

const MOST_LISTED = 200;

/**
 * @param {HTMLElement} list
 * @param {ProblemView[]} problems
 */
export function listProblems(list, problems) {
  list.hidden = !problems.length;
  fill(list, problems.slice(0, MOST_LISTED), ({ severity, place, message, hint, advice }) => {
    const hints = [hint, advice].map((words) => words && make("span", "hint", words));
    const words = make("p", {}, make("code", {}, place), " ", make("b", {}, message), ...hints);
    return make("li", severity, make("span", "severity", severity), words);
  });
}

/**
 * @param {HTMLElement} panel A `details` with a summary and a list.
 * @param {ProblemView[]} problems
 */
export function showProblems(panel, problems) {
  const errors = problems.filter((problem) => problem.severity === "error").length;
  const warnings = problems.length - errors;
  const counts = [errors && `${counted(errors, "error")} to mend`, warnings && counted(warnings, "warning")];
  const cut = problems.length > MOST_LISTED && `the first ${MOST_LISTED} are listed`;
  panel.hidden = !problems.length;
  panel.className = errors ? "error" : "warning";
  setText(within(panel, "summary"), [...counts, cut].filter(Boolean).join(" · "));
  listProblems(within(panel, "ul"), problems);
}

/**
 * A list in which each problem leads to its form, if it has one.
 * @param {{problems: ProblemView[]}} found
 */
export function problemList({ problems }) {
  const list = make("ul", { class: "problems", tabindex: 0, "aria-label": "Problems" });
  listProblems(list, problems);
  for (const [index, { form }] of problems.entries()) {
    const link = form && make("a", { href: linkToForm(form) }, `Open ${form.name} to mend it`);
    if (link) list.children[index]?.lastElementChild?.append(link);
  }
  return list;
}
