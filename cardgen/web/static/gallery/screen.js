// Keeps the preview's page in step with the server.
/** @import { Deck } from "./types.js" */
import { Closeup } from "./closeup.js";
import { byId, counted, setText, showText } from "../parts/dom.js";
import { download } from "./download.js";
import { Gallery } from "./grid.js";
import { showProblems } from "../parts/problems.js";
import { showStopped } from "../parts/stopped.js";
import { renamings } from "../logic/renamings.js";

const STOPPED = "The preview has stopped, so what you see may be out of date.";

const filter = /** @type {HTMLInputElement} */ (byId("filter"));
/** @type {Gallery} */
const gallery = new Gallery(byId("cards"), { onChoose: (id) => closeup.open(id), onScroll: reportView });
const closeup = new Closeup({
  neighbours: () => gallery.matching,
  onMove: reportView,
  onClose: (id) => gallery.focus(id),
});
/** @type {Deck | null} */
let deck = null;

// The server draws these first.
function reportView() {
  const ids = new Set([closeup.card, ...gallery.inView].flatMap((card) => card?.id ?? []));
  fetch(`/in-view?cards=${[...ids].join(",")}`, { method: "POST" }).catch(() => {});
}

/** @param {Deck} next */
function show(next) {
  const [earlier, renamed] = [deck, renamings(deck?.cards ?? [], next.cards)];
  if (JSON.stringify(next.problems) !== JSON.stringify(earlier?.problems)) clearRefusals();
  deck = next;
  document.title = [deck.title, "cardgen preview"].filter(Boolean).join(" · ");
  setText(byId("title"), deck.title || (deck.bundled ? "The bundled deck" : "Your cards"));
  byId("bundled").hidden = !deck.bundled;
  gallery.show(deck, renamed);
  closeup.update(deck, renamed);
  showProblems(byId("problems"), deck.problems);
  if (!earlier) resume();
  if (renamed.size) reportView();
  showSummary();
}

function clearRefusals() {
  for (const id of ["deck-refusal", "sheet-refusal"]) showText(byId(id), "");
}

function showSummary() {
  if (!deck) return;
  const [total, shown] = [deck.cards.length, gallery.matching.length];
  const drawing = deck.cards.filter((card) => card.status === "drawing").length;
  const broken = deck.problems.some((problem) => problem.severity === "error");
  const news = drawing ? `${drawing} to draw…` : broken ? "mend the errors below and save" : "redrawn whenever you save";
  const state = byId("stopped").hidden ? news : "stopped";
  setText(byId("status"), `${shown < total ? `${shown} of ` : ""}${counted(total, "card")} · ${state}`);
  showText(byId("no-match"), total && !shown ? `No card matches “${filter.value.trim()}”.` : "");
}

// A reload comes back to the same place. The browser cannot see to that, since the cards arrive after the page.
function resume() {
  const { typed, place, open } = JSON.parse(sessionStorage.getItem("view") ?? "{}");
  filter.value ||= typed ?? "";
  gallery.filter(filter.value);
  gallery.returnTo(place);
  closeup.open(open);
}

function remember() {
  const view = { typed: filter.value, place: gallery.places[0], open: closeup.card?.id };
  if (deck) sessionStorage.setItem("view", JSON.stringify(view));
}

async function follow() {
  let version = "";
  let run = { command: "cardgen preview", folder: "" };
  for (;;) {
    // A browser allows only a few connections to one address, so hidden tabs must not hold any.
    while (document.hidden) {
      await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
    }
    /** @type {Deck | null} */
    const next = await fetch(`/state?after=${version}`)
      .then((reply) => reply.json())
      .catch(() => null);
    run = next?.run ?? run;
    for (const id of ["stopped", "closeup-stopped"]) showStopped(byId(id), next ? null : run, STOPPED);
    if (next && !version) {
      clearRefusals();
      reportView();
    }
    version = next?.version ?? "";
    // A new run has no cards until it has read the files. Meanwhile the old ones hold the place.
    if (next?.loaded) show(next);
    else showSummary();
    if (!next) await new Promise((wake) => setTimeout(wake, 1000));
  }
}

byId("deck").onclick = () => download("/deck.pdf", byId("deck"), byId("deck-refusal"));
filter.oninput = () => {
  gallery.filter(filter.value);
  showSummary();
};
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || closeup.card || event.target === filter) return;
  event.preventDefault();
  filter.focus({ preventScroll: true });
});
document.addEventListener("visibilitychange", () => document.hidden || reportView());
addEventListener("pagehide", remember);
history.scrollRestoration = "manual";
follow();
