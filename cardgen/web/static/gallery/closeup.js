// One card, enlarged beside its working. It follows saves as the gallery does, and only the user closes it.
/** @import { Card, Deck, Problem, Stat } from "./types.js" */
import { byId, setText, showText } from "../parts/dom.js";
import { download } from "./download.js";
import { showBlanks, showFaces, showStatus } from "../parts/faces.js";
import { listProblems } from "../parts/problems.js";
import { showWorking } from "../parts/working.js";

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export class Closeup {
  /** @type {Card | null} */
  card = null;
  /** @type {Pick<Deck, "cards" | "problems">} */
  #deck = { cards: [], problems: [] };
  #dialog = /** @type {HTMLDialogElement} */ (byId("closeup"));
  #events;

  /** @param {{neighbours: () => Card[], onMove: () => void, onClose: (id: string) => void}} events */
  constructor(events) {
    this.#events = events;
    byId("sheet").onclick = () => download(`/cards/${this.card?.id}/sheet.pdf`, byId("sheet"), byId("sheet-refusal"));
    byId("previous").onclick = () => this.#step(-1);
    byId("next").onclick = () => this.#step(1);
    byId("close").onclick = () => this.#dialog.close();
    this.#dialog.onclick = ({ target }) => {
      if (target === this.#dialog) this.#dialog.close();
    };
    this.#dialog.onkeydown = ({ key, altKey, shiftKey, metaKey }) => {
      const step = STEPS[key];
      if (step && !(altKey || shiftKey || metaKey)) this.#step(step);
    };
    this.#dialog.onclose = () => {
      if (this.#dialog.open || !this.card) return; // opened again before this event came
      const { id } = this.card;
      this.card = null;
      events.onClose(id);
    };
  }

  /** @param {string} id */
  open(id) {
    const card = this.#deck.cards.find((one) => one.id === id);
    if (!card) return;
    showBlanks(byId("closeup-faces"));
    showWorking(byId("explanation"), []);
    showText(byId("sheet-refusal"), "");
    this.#show(card);
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#events.onMove();
  }

  /**
   * @param {Deck} deck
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

  /** @param {Card} card */
  #show(card) {
    const own = card.problems.map((number) => this.#deck.problems[number]);
    this.card = card;
    setText(byId("closeup-name"), card.name);
    setText(byId("closeup-place"), card.place);
    byId("closeup-gone").hidden = true;
    showStatus(byId("closeup-card"), card, this.#deck.problems);
    listProblems(byId("closeup-problems"), own);
    this.#picture(card);
    this.#explain(card, own);
  }

  /**
   * It may be on its way from one file to another, or have a slip that a new run met before it met the card.
   * @param {Card} card
   */
  #showGone(card) {
    const errors = this.#deck.problems.filter(({ severity }) => severity === "error");
    this.card = { ...card, status: "out-of-date", problems: [] };
    byId("closeup-gone").hidden = false;
    showStatus(byId("closeup-card"), this.card, []);
    listProblems(byId("closeup-problems"), errors);
  }

  /**
   * The small pictures are at hand already, and the large ones follow.
   * @param {Card} card
   */
  async #picture(card) {
    const holder = byId("closeup-faces");
    if (holder.dataset.wanted?.startsWith(`${card.key}/`)) return;
    if (await showFaces(holder, card, "small")) await showFaces(holder, card, "large");
  }

  /**
   * Asked for at every update, since the working can change while the card does not.
   * @param {Card} card
   * @param {Problem[]} problems
   */
  async #explain(card, problems) {
    /** @type {Stat[] | null} */
    const stats = await fetch(`/cards/${card.id}/explanation`)
      .then((reply) => reply.json())
      .catch(() => null);
    if (stats && this.card === card) showWorking(byId("explanation"), stats, card.status === "problem" ? problems : []);
  }
}
