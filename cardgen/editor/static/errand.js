// Long work on the server, with a bar that shows how far it is and a way to stop it.
import { setText } from "/static/dom.js";
import { ask } from "./api.js";
import { button, make, refill } from "./make.js";

const EVERY = 150; // milliseconds

/**
 * @param {string} id
 * @param {HTMLElement} holder
 * @param {string} doing Such as "Drawing".
 * @returns {Promise<{report: any, file: string}>}
 */
export async function followErrand(id, holder, doing) {
  const bar = make("progress", { "aria-label": doing });
  const words = make("span", { "aria-hidden": true }, `${doing}…`);
  let cancel = false;
  refill(
    holder,
    make(
      "div",
      "progress",
      words,
      bar,
      button("Stop", () => (cancel = true), "small"),
    ),
  );
  try {
    for (;;) {
      // Nobody is left to want it once its screen has gone.
      const news = await ask("errand", { id, cancel: cancel || !holder.isConnected });
      if (news.report) return news;
      if (news.total) {
        Object.assign(bar, { max: news.total, value: news.done });
        setText(words, `${doing} ${news.done.toLocaleString("en")} of ${news.total.toLocaleString("en")}`);
      }
      await new Promise((wake) => setTimeout(wake, EVERY));
    }
  } finally {
    refill(holder);
  }
}
