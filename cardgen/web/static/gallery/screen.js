// The only screen of read-only mode: every card, redrawn whenever a file is saved.
/** @import { GalleryView, Screen } from "../types.js" */
import { ask } from "../logic/api.js";
import { renamings } from "../logic/renamings.js";
import { session } from "../logic/session.js";
import { counted } from "../logic/words.js";
import { byId, make, setText, showText } from "../parts/dom.js";
import { showProblems } from "../parts/problems.js";
import { Closeup } from "./closeup.js";
import { downloadsPdf } from "./download.js";
import { Grid } from "./grid.js";

/** @type {Screen | undefined} */
let screen;

// It is made once, so that it keeps its place when the server stops and starts again.
export const galleryScreen = () => (screen ??= newScreen());

/** @returns {Screen} */
function newScreen() {
  const filter = /** @type {HTMLInputElement} */ (byId("filter"));
  const list = make("ul", { id: "cards", "aria-label": "Cards" });
  const noMatch = make("p", { class: "note", role: "status", hidden: true });
  const advice = "These are the bundled cards. To start your own, run ";
  const isBundled = make("p", { class: "note", hidden: true }, advice, make("code", {}, "cardgen init my-fleet"), ".");
  const problems = make("details", { id: "problems", open: true, hidden: true }, [
    make("summary", { "aria-live": "polite" }),
    make("ul", { class: "problems", tabindex: 0, "aria-label": "Problems" }),
  ]);
  /** @type {Grid} */
  const grid = new Grid(list, { onChoose: (id) => closeup.open(id), onScroll: reportView });
  const closeup = new Closeup({ neighbours: () => grid.matching, onMove: reportView, onClose: (id) => grid.focus(id) });
  /** @type {GalleryView | null} */
  let deck = null;
  let loading = Promise.resolve();

  // The server draws these first.
  function reportView() {
    ask("in_view", { ids: [closeup.card, ...grid.inView].flatMap((card) => card?.id ?? []) }).catch(() => {});
  }

  async function load() {
    const next = await ask("gallery").catch(() => null);
    // A new run has no cards until it has read the files. Meanwhile the old ones hold the place.
    if (next?.loaded) show(next);
    showSummary();
  }

  /** @param {GalleryView} next */
  function show(next) {
    const [earlier, renamed] = [deck, renamings(deck?.cards ?? [], next.cards)];
    if (JSON.stringify(next.problems) !== JSON.stringify(earlier?.problems)) clearRefusals();
    deck = next;
    document.title = [deck.title, "cardgen preview"].filter(Boolean).join(" · ");
    setText(byId("title"), deck.title || (deck.bundled ? "The bundled deck" : "Your cards"));
    isBundled.hidden = !deck.bundled;
    grid.show(deck, renamed);
    closeup.update(deck, renamed);
    showProblems(problems, deck.problems);
    if (!earlier) resume();
    if (renamed.size) reportView();
  }

  function showSummary() {
    if (!deck) return;
    const [total, shown] = [deck.cards.length, grid.matching.length];
    const drawing = deck.cards.filter((card) => card.status === "drawing").length;
    const broken = deck.problems.some((problem) => problem.severity === "error");
    const idle = broken ? "mend the errors below and save" : "redrawn whenever you save";
    const state = session.isLost ? "stopped" : drawing ? `${drawing} to draw…` : idle;
    setText(byId("status"), `${shown < total ? `${shown} of ` : ""}${counted(total, "card")} · ${state}`);
    showText(noMatch, total && !shown ? `No card matches “${filter.value.trim()}”.` : "");
  }

  // A reload comes back to the same place. The browser cannot see to that, since the cards arrive after the page.
  function resume() {
    const { typed, place, open } = JSON.parse(sessionStorage.getItem("view") ?? "{}");
    filter.value ||= typed ?? "";
    grid.filter(filter.value);
    grid.returnTo(place);
    closeup.open(open);
  }

  addEventListener("pagehide", () => {
    const view = { typed: filter.value, place: grid.places[0], open: closeup.card?.id };
    if (deck) sessionStorage.setItem("view", JSON.stringify(view));
  });
  history.scrollRestoration = "manual";
  filter.oninput = () => {
    grid.filter(filter.value);
    showSummary();
  };
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || closeup.card || event.target === filter) return;
    event.preventDefault();
    filter.focus({ preventScroll: true });
  });
  document.addEventListener("visibilitychange", () => document.hidden || reportView());
  session.addEventListener("lost", showSummary);
  const refusal = downloadsPdf(byId("deck"), () => "");
  byId("messages").append(refusal, problems);

  // One request at a time, so that an older reply cannot overtake a newer.
  const refresh = () => (loading = loading.then(load, load));
  const shown = () => {
    clearRefusals();
    reportView();
    return refresh();
  };
  return { title: "Your cards", element: make("div", {}, isBundled, list, noMatch, closeup.dialog), shown, refresh };
}

function clearRefusals() {
  for (const notice of document.querySelectorAll(".refusal")) notice.toggleAttribute("hidden", true);
}
