// Errors and warnings, as `cardgen check` words them.
import { byId, counted, element, fill, setText } from "./dom.js";

const MOST_LISTED = 200;

export function listProblems(list, problems) {
  list.hidden = !problems.length;
  fill(list, problems.slice(0, MOST_LISTED), ({ severity, place, message, hint }) =>
    element(
      "li",
      severity,
      element("span", "severity", severity),
      element("p", "", element("code", "", place), " ", element("b", "", message), element("span", "hint", hint)),
    ),
  );
}

export function showProblems(problems) {
  const errors = problems.filter((problem) => problem.severity === "error").length;
  const warnings = problems.length - errors;
  const counts = [errors && `${counted(errors, "error")} to mend`, warnings && counted(warnings, "warning")];
  const cut = problems.length > MOST_LISTED && `the first ${MOST_LISTED} are listed`;
  byId("problems").hidden = !problems.length;
  byId("problems").className = errors ? "error" : "warning";
  setText(byId("problem-count"), [...counts, cut].filter(Boolean).join(" · "));
  listProblems(byId("problem-list"), problems);
}
