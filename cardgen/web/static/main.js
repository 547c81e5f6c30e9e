// Shows the screen that the address names, and keeps it in step with the files.
/** @import { Screen } from "./types.js" */
import { galleryScreen } from "./gallery/screen.js";
import { ask, explained, Refusal, takeSecret } from "./logic/api.js";
import { forgetReplies, linkTo, refreshStatus, session } from "./logic/session.js";
import { pause } from "./logic/tasks.js";
import { sendLeftBehind } from "./logic/unsaved_forms.js";
import { orToast } from "./parts/dialog.js";
import { byId, make, refill } from "./parts/dom.js";
import { showStopped } from "./parts/stopped.js";
import { afterBattleScreen } from "./screens/after_battle.js";
import { definitionScreen } from "./screens/definition.js";
import { rulesScreen } from "./screens/house_rules.js";
import { overviewScreen } from "./screens/overview.js";
import { printScreen } from "./screens/print.js";
import { showToolbar, startToolbar } from "./screens/toolbar.js";

const RETRY = 500; // milliseconds
const IS_READ_ONLY = "readOnly" in document.body.dataset;
const STOPPED = IS_READ_ONLY
  ? "The preview has stopped, so what you see may be out of date."
  : "The editor has stopped. What you type meanwhile is kept in this browser.";

/** @type {Record<string, (query: URLSearchParams) => Screen | Promise<Screen>>} */
const SCREENS = IS_READ_ONLY
  ? { cards: galleryScreen }
  : {
      cards: () => overviewScreen("cards"),
      battles: () => overviewScreen("battles"),
      edit: definitionScreen,
      after: afterBattleScreen,
      rules: rulesScreen,
      print: printScreen,
    };

/** @type {Screen | null} */
let screen = null;
let navigations = 0;

/** @param {boolean} [byUser] */
async function show(byUser = false) {
  const navigation = ++navigations;
  const [name, query] = location.hash.slice(2).split("?");
  byId("screen").ariaBusy = "true";
  await screen?.buffer?.save();
  const open = Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS.cards;
  const next = await refreshStatus()
    .then(() => (IS_READ_ONLY ? undefined : sendLeftBehind()))
    .then(() => open(new URLSearchParams(query)))
    .catch(failure);
  if (navigation !== navigations) return;
  byId("screen").ariaBusy = null;
  if (next !== screen) refill(byId("screen"), next.element);
  screen = next;
  document.title = `${next.title} · cardgen`;
  if (byUser) {
    scrollTo(0, 0);
    next.element.querySelector("h1")?.focus({ preventScroll: true });
  }
  next.shown?.();
  if (!IS_READ_ONLY) showToolbar(next, open === SCREENS.cards ? "cards" : name);
}

/**
 * @param {unknown} error
 * @returns {Screen}
 */
function failure(error) {
  const title = "This cannot be shown";
  const element = make(
    "section",
    "panel failure",
    make("h1", { tabindex: -1 }, title),
    make("p", {}, explained(error)),
    make("a", { href: linkTo("cards") }, "Back to the cards"),
  );
  return { title, element, refresh: () => show() };
}

/** @param {unknown} error Null once the server is back. */
function showLost(error) {
  if (error && !(error instanceof Refusal && error.isLost)) return;
  const lacksSecret = error instanceof Refusal && error.status === 403;
  byId("stranger").hidden = !lacksSecret;
  showStopped(error && !lacksSecret ? session.run : null, STOPPED);
  if (session.isLost === Boolean(error)) return;
  session.isLost = Boolean(error);
  if (error) session.dispatchEvent(new Event("lost"));
  else {
    forgetReplies();
    show();
  }
}

async function follow() {
  let mark = "";
  for (;;) {
    // A browser allows only a few connections to one address, so hidden tabs must not hold any.
    while (document.hidden) {
      await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
    }
    try {
      ({ mark } = await ask("wait", { mark }));
      // A card that is being drawn is not to wait for this.
      if (!screen?.buffer?.isBusy) await refreshStatus();
      showLost(null);
    } catch (error) {
      showLost(error);
      await pause(RETRY);
    }
  }
}

session.addEventListener("change", () => orToast(() => screen?.refresh?.()));
session.addEventListener("unsaved", () => screen?.buffer || orToast(() => screen?.refresh?.()));
document.addEventListener("visibilitychange", () => {
  // The tab may be closing, with no time to wait for the save's answer.
  screen?.buffer?.keepAgain();
  if (document.hidden) screen?.buffer?.save();
});
addEventListener("hashchange", () => {
  takeSecret();
  // A link in a dialog leads to a screen that the dialog would hide.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  show(true);
});
if (!IS_READ_ONLY) startToolbar();
takeSecret();
await show();
follow();
