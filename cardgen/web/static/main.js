// Shows the screen that the address names, and keeps it in step with the files.
/** @import { Screen } from "./types.js" */
import { byId, setText } from "./parts/dom.js";
import { showStopped } from "./parts/stopped.js";
import { explained, Refusal, takeSecret } from "./logic/api.js";
import { renameDialog, takeBack } from "./dialogs/naming.js";
import { orToast } from "./parts/dialog.js";
import { sendLeftBehind } from "./logic/unsaved_forms.js";
import { isTextBox, make, refill } from "./parts/make.js";
import { printScreen } from "./screens/print.js";
import { rulesScreen } from "./screens/house_rules.js";
import { feelPulse, forget, linkTo, project, session } from "./logic/session.js";
import { shelf } from "./screens/overview.js";
import { workbench } from "./screens/definition.js";

const EVERY = 1000; // milliseconds

/** @type {Record<string, (query: URLSearchParams) => Promise<Screen>>} */
const SCREENS = {
  cards: () => shelf("cards"),
  battles: () => shelf("battles"),
  edit: workbench,
  rules: rulesScreen,
  print: printScreen,
};

/** @type {Screen | null} */
let screen = null;
let journeys = 0;
let isLost = false;

/** @param {boolean} [byUser] */
async function show(byUser = false) {
  const journey = ++journeys;
  const [name, query] = location.hash.slice(2).split("?");
  byId("screen").ariaBusy = "true";
  await screen?.draft?.save();
  const open = Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS.cards;
  const next = await feelPulse()
    .then(sendLeftBehind)
    .then(() => open(new URLSearchParams(query)))
    .catch(failure);
  if (journey !== journeys) return;
  screen = next;
  byId("screen").ariaBusy = null;
  refill(byId("screen"), next.element);
  document.title = `${next.title} · cardgen`;
  const tab =
    next.element.querySelector(".back")?.getAttribute("href") ?? linkTo(open === SCREENS.cards ? "cards" : name);
  for (const link of document.querySelectorAll("nav a"))
    link.ariaCurrent = link.getAttribute("href") === tab ? "page" : null;
  if (byUser) {
    scrollTo(0, 0);
    next.element.querySelector("h1")?.focus({ preventScroll: true });
  }
  showTitle();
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

async function showTitle() {
  const now = await project().catch(() => null);
  if (!now) return;
  setText(byId("deck-title"), now.title);
  byId("deck-title").onclick = () => renameDialog({ file: now.settingsFile, index: 0, name: "" }, "title", now.title);
}

function showHistory() {
  for (const way of /** @type {const} */ (["undo", "redo"])) {
    const label = screen?.draft?.[way === "undo" ? "edits" : "undone"].length ? "Your last change" : session[way];
    Object.assign(byId(way), { title: label, ariaDisabled: String(!label) });
  }
}

/** @param {unknown} error Null once the server is back. */
function showLost(error) {
  if (error && !(error instanceof Refusal && error.isLost)) return;
  const lacksSecret = error instanceof Refusal && error.status === 403;
  byId("stranger").hidden = !lacksSecret;
  const words = "The editor has stopped. What you type meanwhile is kept in this browser.";
  showStopped(byId("stopped"), error && !lacksSecret ? session.run : null, words);
  if (isLost && !error) {
    forget();
    show();
  }
  isLost = Boolean(error);
}

async function follow() {
  for (;;) {
    // A card that is being drawn is not to wait for this.
    if (!document.hidden && !screen?.draft?.isBusy) await feelPulse().then(() => showLost(null), showLost);
    await new Promise((wake) => setTimeout(wake, EVERY));
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
  const key = event.key.toLowerCase();
  // In a text box, these keys are the box's own.
  const isTyping = isTextBox(event.target);
  if (key === "s") screen?.draft?.save();
  else if (!isTyping && (key === "z" || key === "y"))
    takeBack(key === "y" || event.shiftKey ? "redo" : "undo", screen?.draft);
  else return;
  event.preventDefault();
}

byId("undo").onclick = () => takeBack("undo", screen?.draft);
byId("redo").onclick = () => takeBack("redo", screen?.draft);
session.addEventListener("pulse", showHistory);
session.addEventListener("change", () => {
  orToast(() => screen?.refresh?.());
  // A form is saved often, and reading the whole project each time would slow its card.
  if (!screen?.draft) showTitle();
});
session.addEventListener("unsaved", () => screen?.draft || orToast(() => screen?.refresh?.()));
document.addEventListener("keydown", onKey);
document.addEventListener("visibilitychange", () => {
  // The tab may be closing, with no time to wait for the save's answer.
  screen?.draft?.keepAgain();
  if (document.hidden) screen?.draft?.save();
});
addEventListener("hashchange", () => {
  takeSecret();
  // A link in a dialog leads to a screen that the dialog would hide.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  show(true);
});
takeSecret();
await show();
follow();
