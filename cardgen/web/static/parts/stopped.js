// Telling the user that the server has gone, and how to bring it back.
/** @import { Run } from "../gallery/types.js" */
import { element, fill } from "./dom.js";

/**
 * A modal dialog hides the page's notice, so it needs one of its own.
 * @param {HTMLElement} notice
 * @param {Run | null} run How the server was started, or null while it is running.
 * @param {string} what The first sentence.
 */
export function showStopped(notice, run, what) {
  notice.hidden = !run;
  fill(notice, run ? [run] : [], ({ command, folder }) => {
    const where = folder ? [" in the folder ", element("code", "", folder)] : [];
    return element("span", "", element("b", "", what), " To carry on, run ", element("code", "", command), ...where);
  });
}
