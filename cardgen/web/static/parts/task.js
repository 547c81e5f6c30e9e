// Long work on the server: a bar that shows how far it is, a way to stop it, and then its result.
/** @import { Finished } from "../logic/tasks.js" */
/** @import { ProblemView } from "../types.js" */
import { explained, Refusal } from "../logic/api.js";
import { refreshStatus, session } from "../logic/session.js";
import { followTask } from "../logic/tasks.js";
import { sentence } from "../logic/words.js";
import { button, make, refill, setText } from "./dom.js";
import { problemList } from "./problems.js";

// The place where one task is shown. Its work and its result are dropped as soon as any of the project's files
// changes, since they would be out of date.
export class TaskPanel {
  element = make("div", { class: "outcome", "aria-live": "polite" });
  /** @type {AbortController | null} For the task that is running, or whose result is shown. */
  #current = null;
  #isRunning = false;
  #words;

  /** @param {{doing: string, outdated: string}} words Such as "Fighting", and what to say once it is out of date. */
  constructor(words) {
    this.#words = words;
  }

  /**
   * @param {() => Promise<string | undefined>} start Gives the task's id, unless it could not be started.
   * @param {(finished: Finished) => void} show Fills the element.
   */
  async run(start, show) {
    if (this.#isRunning) return;
    this.clear();
    const { signal } = (this.#current = new AbortController());
    this.#isRunning = true;
    const progress = this.#showProgress();
    try {
      await refreshStatus();
      this.#watchFiles(signal);
      const id = await start();
      const finished = id && (await followTask(id, signal, progress));
      // A change in the last moments of the work may not have been noticed yet.
      await refreshStatus();
      if (signal.aborted) return;
      if (!finished) return this.clear();
      this.#isRunning = false;
      show(finished);
      /** @type {ProblemView[]} */
      const warnings = finished.report.warnings;
      for (const { message, hint } of warnings)
        this.element.append(make("p", "remark warning", `${sentence(message)}. ${hint}`));
    } catch (error) {
      if (signal.aborted) return;
      this.#showRefusal(error);
    }
    this.element.scrollIntoView({ block: "nearest" });
  }

  // Stops any work.
  clear() {
    this.#current?.abort();
    [this.#current, this.#isRunning] = [null, false];
    refill(this.element);
  }

  // Takes away any work or result, and says why.
  outdate() {
    if (!this.#current) return;
    this.clear();
    refill(this.element, make("p", "remark warning", this.#words.outdated));
  }

  /** @param {AbortSignal} signal */
  #watchFiles(signal) {
    const { version } = session;
    const check = () => {
      if (!this.element.isConnected) this.clear();
      else if (session.version !== version) this.outdate();
    };
    session.addEventListener("status", check, { signal });
  }

  #showProgress() {
    const { doing } = this.#words;
    const bar = make("progress", { "aria-label": doing });
    const words = make("span", { "aria-hidden": true }, `${doing}…`);
    const stop = button("Stop", () => this.clear(), "small");
    refill(this.element, make("div", "progress", words, bar, stop));
    return (/** @type {number} */ done, /** @type {number} */ total) => {
      Object.assign(bar, { max: total, value: done });
      setText(words, `${doing} ${done.toLocaleString("en")} of ${total.toLocaleString("en")}`);
    };
  }

  /** @param {unknown} error */
  #showRefusal(error) {
    this.clear();
    const list = error instanceof Refusal && error.problems[0].place && problemList(error);
    refill(this.element, make("p", "remark error", list ? "Mend these first:" : explained(error)), list);
  }
}
