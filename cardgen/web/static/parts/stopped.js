// Telling the user that the server has gone, and how to bring it back.
/** @import { StartCommand } from "../types.js" */
import { fill, make } from "./dom.js";

/**
 * Fills each notice of the class `stopped`. A modal dialog hides the page's, and so needs one of its own.
 * @param {StartCommand | null} run How the server was started, or null while it is running.
 * @param {string} what The first sentence.
 */
export function showStopped(run, what) {
  for (const notice of document.querySelectorAll(".stopped")) {
    notice.toggleAttribute("hidden", !run);
    fill(notice, run ? [run] : [], ({ command, folder }) => {
      const where = folder && [" in the folder ", make("code", {}, folder)];
      return make("span", {}, make("b", {}, what), " To carry on, run ", make("code", {}, command), where);
    });
  }
}
