// Which cards to print, or which fleets and scenarios.
/** @import { Entry } from "./types.js" */
import { setText } from "/static/dom.js";
import { button, keepingFocus, make, refill } from "./make.js";
import { isCard, linkTo } from "./session.js";

export class Picker {
  element = make("fieldset", "field ticks picker");
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Map<string, boolean>} */
  #ticked = new Map();
  #chooses = "";
  #asked;
  #onChange;

  /**
   * @param {URLSearchParams} query
   * @param {() => void} onChange
   */
  constructor(query, onChange) {
    this.#asked = query.has("only") ? `${query.get("game")}/${query.get("only")}` : "";
    this.#onChange = onChange;
  }

  // Null stands for the whole deck.
  get only() {
    const chosen = this.#entries
      .filter((entry) => this.#isTicked(entry))
      .map(({ game, kind, name }) => ({ game, kind, name }));
    return this.#chooses === "cards" && chosen.length > 1 && chosen.length === this.#entries.length ? null : chosen;
  }

  /**
   * @param {string} chooses
   * @param {Entry[]} entries
   */
  show(chooses, entries) {
    this.#chooses = chooses;
    this.#entries = entries.filter((entry) => isCard(entry) === (chooses === "cards"));
    this.element.hidden = !chooses;
    const tally = make("span", "about");
    const count = () => {
      const ticked = this.#entries.filter((entry) => this.#isTicked(entry));
      setText(tally, `${ticked.length} of ${this.#entries.length} chosen`);
    };
    /** @type {(listed: Entry[], isTicked: boolean) => void} */
    const tick = (listed, isTicked) => {
      for (const { game, kind, name } of listed) this.#ticked.set(`${game}/${name}/${kind}`, isTicked);
      this.#onChange();
      count();
    };
    const boxes = this.#entries.map((entry, index) => {
      const box = make("input", { type: "checkbox", id: `only:${index}`, checked: this.#isTicked(entry) });
      box.onchange = () => tick([entry], box.checked);
      return make("label", {}, box, entry.name);
    });
    /** @type {(words: string, isTicked: boolean) => HTMLElement} */
    const every = (words, isTicked) =>
      button(words, () => (tick(this.#entries, isTicked), this.show(chooses, entries)), {
        id: `only:${words}`,
        class: "small",
      });
    count();
    const link = make(
      "a",
      { href: linkTo(chooses) },
      chooses === "cards" ? "Make a card" : "Make a fleet or a scenario",
    );
    const body = boxes.length
      ? [
          make("div", "options", boxes),
          make("p", "all", tally, boxes.length > 1 && [every("All", true), every("None", false)]),
        ]
      : [make("p", {}, "You have none yet. ", link, ".")];
    keepingFocus(() =>
      refill(
        this.element,
        make("legend", {}, chooses === "cards" ? "Which cards" : "One scenario, or some fleets"),
        body,
      ),
    );
  }

  /** @param {Entry} entry */
  #isTicked(entry) {
    const isAsked = this.#entries.some(({ game, name }) => `${game}/${name}` === this.#asked);
    const usual = isAsked
      ? `${entry.game}/${entry.name}` === this.#asked
      : this.#chooses === "cards" || entry === this.#entries[0];
    return this.#ticked.get(`${entry.game}/${entry.name}/${entry.kind}`) ?? usual;
  }
}
