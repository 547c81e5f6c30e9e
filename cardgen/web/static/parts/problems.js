// Errors and warnings, as `cardgen check` words them.
/** @import { Problem } from "../gallery/types.js" */
import { counted, element, fill, setText, within } from "./dom.js";

const MOST_LISTED = 200;

/**
 * @param {HTMLElement} list
 * @param {Problem[]} problems
 */
export function listProblems(list, problems) {
  list.hidden = !problems.length;
  fill(list, problems.slice(0, MOST_LISTED), ({ severity, place, message, hint, advice }) => {
    const hints = [hint, advice].filter(Boolean).map((words) => element("span", "hint", words));
    const words = element("p", "", element("code", "", place), " ", element("b", "", message), ...hints);
    return element("li", severity, element("span", "severity", severity), words);
  });
}

/**
 * @param {HTMLElement} panel A `details` with a summary and a list.
 * @param {Problem[]} problems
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
