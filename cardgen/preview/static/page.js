// Keeps the page in step with the server.
import { Closeup } from "./closeup.js";
import { byId, counted, setText, showText } from "./dom.js";
import { download } from "./download.js";
import { Gallery } from "./gallery.js";
import { showProblems } from "./problems.js";

const gallery = new Gallery({ onChoose: (id) => closeup.open(id), onScroll: reportView });
const closeup = new Closeup({ neighbours: () => gallery.matching, onMove: reportView, onClose: (id) => gallery.focus(id) });
let deck = { version: "", cards: [], problems: [] };

// The server draws these first.
function reportView() {
  const ids = new Set([closeup.card?.id, ...gallery.inView].filter(Boolean));
  fetch(`/in-view?cards=${[...ids].join(",")}`, { method: "POST" }).catch(() => {});
}

function show(next) {
  if (JSON.stringify(next.problems) !== JSON.stringify(deck.problems)) {
    for (const id of ["deck-refusal", "sheet-refusal"]) showText(byId(id), "");
  }
  deck = next;
  document.title = [deck.title, "cardgen preview"].filter(Boolean).join(" · ");
  setText(byId("title"), deck.title || (deck.bundled ? "The bundled deck" : "Your cards"));
  byId("bundled").hidden = !deck.bundled;
  gallery.show(deck.cards);
  closeup.update(deck);
  showProblems(deck.problems);
  showSummary();
}

function showSummary() {
  if (!deck.loaded) return;
  const [total, shown] = [deck.cards.length, gallery.matching.length];
  const drawing = deck.cards.filter((card) => card.status === "drawing").length;
  const broken = deck.problems.some((problem) => problem.severity === "error");
  const state = drawing ? `${drawing} to draw…` : broken ? "mend the errors below and save" : "redrawn whenever you save";
  setText(byId("status"), `${shown < total ? `${shown} of ` : ""}${counted(total, "card")} · ${state}`);
}

async function follow() {
  for (;;) {
    // A browser allows only a few connections to one address, so hidden tabs must not hold any.
    while (document.hidden) await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
    const wasStopped = !byId("stopped").hidden;
    const next = await fetch(`/state?after=${wasStopped ? "" : deck.version}`).then((reply) => reply.json()).catch(() => null);
    byId("stopped").hidden = Boolean(next);
    if (!next) await new Promise((wake) => setTimeout(wake, 1000));
    else show(next);
    if (next && wasStopped) reportView();
  }
}

byId("deck").onclick = () => download("/deck.pdf", byId("deck"), byId("deck-refusal"));
byId("filter").oninput = () => {
  gallery.filter();
  showSummary();
};
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || closeup.card || event.target === byId("filter")) return;
  event.preventDefault();
  byId("filter").focus();
});
document.addEventListener("visibilitychange", () => document.hidden || reportView());
follow();
