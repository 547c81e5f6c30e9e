// One card, enlarged beside its working. It follows saves as the gallery does, and only the user closes it.
/** @import { GalleryCard, GalleryView, ProblemView } from "../types.js" */
import { ask } from "../logic/api.js";
import { button, make, refill, setText, showText } from "../parts/dom.js";
import { showBlanks, showFaces, showStatus } from "../parts/faces.js";
import { listProblems } from "../parts/problems.js";
import { showWorking } from "../parts/working.js";
import { downloadsPdf } from "./download.js";

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export class Closeup {
  /** @type {GalleryCard | null} */
  card = null;
  /** @type {Pick<GalleryView, "cards" | "problems">} */
  #deck = { cards: [], problems: [] };
  #name = make("h2", { id: "closeup-name" });
  #place = make("p");
  #gone = make("p", { class: "notice", role: "alert" }, "This card is no longer in your files, or cannot be read.");
  #problems = make("ul", { class: "problems", tabindex: 0, "aria-label": "This card’s problems" });
  #faces = make("div", { id: "closeup-faces", class: "faces" });
  #marked = make("div", { id: "closeup-card", tabindex: 0, role: "group", "aria-label": "The card" });
  #working = make("dl", { id: "explanation", class: "working" });
  dialog = make("dialog", { "aria-labelledby": "closeup-name" });
  #refusal;
  #events;

  /** @param {{neighbours: () => GalleryCard[], onMove: () => void, onClose: (id: string) => void}} events */
  constructor(events) {
    this.#events = events;
    const sheet = make("button", "gold", "Download record sheet");
    this.#refusal = downloadsPdf(sheet, () => this.card?.id ?? "");
    const band = make("div", "band", make("div", "heading", this.#name, this.#place), sheet, [
      button("←", () => this.#step(-1), { "aria-label": "Previous card", title: "Previous card (←)" }),
      button("→", () => this.#step(1), { "aria-label": "Next card", title: "Next card (→)" }),
      button("Close", () => this.dialog.close(), { id: "close", title: "Close (Esc)", autofocus: true }),
    ]);
    const stopped = make("p", { class: "notice stopped", role: "alert", hidden: true });
    const title = make("h3", { id: "working-title" }, "How each figure is worked out");
    const working = make("section", { tabindex: 0, "aria-labelledby": title.id }, title, this.#working);
    refill(this.#marked, make("span", "mark"), this.#faces);
    const spread = make("div", "spread", this.#marked, working);
    refill(this.dialog, band, stopped, this.#gone, this.#refusal, this.#problems, spread);
    this.dialog.onclick = ({ target }) => {
      if (target === this.dialog) this.dialog.close();
    };
    this.dialog.onkeydown = ({ key, altKey, shiftKey, metaKey }) => {
      const step = STEPS[key];
      if (step && !(altKey || shiftKey || metaKey)) this.#step(step);
    };
    this.dialog.onclose = () => {
      if (this.dialog.open || !this.card) return; // opened again before this event came
      const { id } = this.card;
      this.card = null;
      events.onClose(id);
    };
  }

  /** @param {string} id */
  open(id) {
    const card = this.#deck.cards.find((one) => one.id === id);
    if (!card) return;
    showBlanks(this.#faces);
    showWorking(this.#working, []);
    showText(this.#refusal, "");
    this.#show(card);
    if (!this.dialog.open) this.dialog.showModal();
    this.#events.onMove();
  }

  /**
   * @param {GalleryView} deck
   * @param {Map<string, string>} renamed
   */
  update(deck, renamed) {
    this.#deck = deck;
    if (!this.card) return;
    const id = renamed.get(this.card.id) ?? this.card.id;
    const card = deck.cards.find((one) => one.id === id);
    if (card) this.#show(card);
    else this.#showGone(this.card);
  }

  /** @param {number} by */
  #step(by) {
    const cards = this.#events.neighbours();
    const next = cards.at((cards.findIndex(({ id }) => id === this.card?.id) + by) % cards.length);
    if (next) this.open(next.id);
  }

  /** @param {GalleryCard} card */
  #show(card) {
    const own = card.problems.map((number) => this.#deck.problems[number]);
    this.card = card;
    setText(this.#name, card.name);
    setText(this.#place, card.place);
    this.#gone.hidden = true;
    showStatus(this.#marked, card, this.#deck.problems);
    listProblems(this.#problems, own);
    this.#picture(card);
    this.#explain(card, own);
  }

  /**
   * The card may come back: it may be moving to another file, or have had an error since before the preview started.
   * @param {GalleryCard} card
   */
  #showGone(card) {
    const errors = this.#deck.problems.filter(({ severity }) => severity === "error");
    this.card = { ...card, status: "out-of-date", problems: [] };
    this.#gone.hidden = false;
    showStatus(this.#marked, this.card, []);
    listProblems(this.#problems, errors);
  }

  /**
   * The small pictures are at hand already, and the large ones follow.
   * @param {GalleryCard} card
   */
  async #picture(card) {
    const holder = this.#faces;
    if (holder.dataset.wanted?.startsWith(`${card.key}/`)) return;
    if (await showFaces(holder, card, "small")) await showFaces(holder, card, "large");
  }

  /**
   * Asked for at every update, since the working can change while the card does not.
   * @param {GalleryCard} card
   * @param {ProblemView[]} problems
   */
  async #explain(card, problems) {
    const stats = await ask("working", { id: card.id }).catch(() => null);
    if (stats && this.card === card) showWorking(this.#working, stats, card.status === "problem" ? problems : []);
  }
}
