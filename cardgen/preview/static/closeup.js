// One card, enlarged beside its explanation. It follows saves as the gallery does.
import { byId, element, fill, setText, showText } from "./dom.js";
import { download } from "./download.js";
import { showBlanks, showFaces, showStatus } from "./faces.js";
import { listProblems } from "./problems.js";

export class Closeup {
  card = null;
  #deck = null;
  #pictured = "";
  #dialog = byId("closeup");

  constructor({ neighbours, onMove, onClose }) {
    Object.assign(this, { neighbours, onMove });
    byId("sheet").onclick = () => download(`/cards/${this.card.id}/sheet.pdf`, byId("sheet"), byId("sheet-refusal"));
    byId("previous").onclick = () => this.#step(-1);
    byId("next").onclick = () => this.#step(1);
    byId("close").onclick = () => this.#dialog.close();
    this.#dialog.onclick = ({ target }) => target === this.#dialog && this.#dialog.close();
    this.#dialog.onkeydown = ({ key, altKey, shiftKey, metaKey }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (step && !(altKey || shiftKey || metaKey)) this.#step(step);
    };
    this.#dialog.onclose = () => {
      if (this.#dialog.open) return; // opened again before this event came
      const { id } = this.card;
      this.card = null;
      onClose(id);
    };
  }

  open(id) {
    this.#pictured = "";
    showBlanks(byId("closeup-faces"));
    fill(byId("explanation"), [], explained);
    showText(byId("sheet-refusal"), "");
    this.#show(this.#deck.cards.find((card) => card.id === id));
    if (!this.#dialog.open) this.#dialog.showModal();
    this.onMove();
  }

  update(deck) {
    this.#deck = deck;
    if (!this.card) return;
    const { id, file, line } = this.card;
    // A card that was renamed has a new id, but stands where it stood.
    const card = deck.cards.find((one) => one.id === id) ?? deck.cards.find((one) => one.file === file && one.line === line);
    if (card) this.#show(card);
    else this.#dialog.close();
  }

  #step(by) {
    const cards = this.neighbours();
    const place = cards.findIndex((card) => card.id === this.card.id);
    if (cards.length) this.open(cards.at((place + by) % cards.length).id);
  }

  #show(card) {
    this.card = card;
    setText(byId("closeup-name"), card.name);
    setText(byId("closeup-place"), `${card.file}:${card.line}`);
    showStatus(byId("closeup-card"), card);
    listProblems(byId("closeup-problems"), this.#problemsOf(card));
    this.#picture(card);
    this.#explain(card);
  }

  #problemsOf(card) {
    const own = this.#deck.problems.filter((problem) => problem.file === card.file);
    if (card.failures.length) return card.failures;
    // Otherwise the fault lies in something that all the cards share, such as the house rules.
    return own.length || ["current", "drawing"].includes(card.status) ? own : this.#deck.problems;
  }

  // The small pictures are at hand already, and the large ones follow.
  async #picture(card) {
    if (this.#pictured === card.key) return;
    this.#pictured = card.key;
    await showFaces(byId("closeup-faces"), card, "small");
    if (this.#pictured === card.key) await showFaces(byId("closeup-faces"), card, "large");
  }

  // Asked for at every update, since the working can change while the card does not.
  async #explain(card) {
    const stats = await fetch(`/cards/${card.id}/explanation`).then((reply) => reply.json()).catch(() => null);
    if (stats && this.card === card) fill(byId("explanation"), stats, explained);
  }
}

function explained({ name, label, value, rows, working, standing, verdict }) {
  const cells = (text) => text.split(" ").map((cell) => element("td", "", cell));
  const table = element("table", "", ...rows.map(([row, text]) => element("tr", "", element("th", "", row), ...cells(text))));
  const chip = element("span", "standing", standing);
  chip.dataset.standing = standing;
  return element(
    "div",
    "",
    element("dt", "", element("b", "", label), element("code", "", name === label.toLowerCase() ? "" : name)),
    element(
      "dd",
      "",
      rows.length ? table : element("b", "value", value),
      element("span", "", working),
      element("span", "verdict", chip, verdict.slice(standing.length).replace(/^[,;]/, "")),
    ),
  );
}
