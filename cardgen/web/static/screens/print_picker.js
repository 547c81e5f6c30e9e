// What to print: some cards, which may be those of fleets and scenarios; or else one battle.
/** @import { Summary } from "../types.js" */
import { isCard, linkTo } from "../logic/session.js";
import { button, keepingFocus, make, refill } from "../parts/dom.js";

/** @param {{game: string | null, kind: string | null, name: string | null}} entry */
const idOf = ({ game, kind, name }) => `${game}/${kind}/${name}`;

/** @param {Summary} entry */
const isOwn = (entry) => "file" in entry;

export class Picker {
  element = make("fieldset", "field ticks picker");
  /** @type {Summary[]} */
  #entries = [];
  /** @type {Map<string, boolean>} A fleet that is ticked for a kit is not thereby ticked for its cards. */
  #ticked = new Map();
  #chooses = "";
  #asked;
  #onChange;

  /**
   * @param {URLSearchParams} query It may name the one to start with.
   * @param {() => void} onChange
   */
  constructor(query, onChange) {
    this.#asked = idOf({ game: query.get("game"), kind: query.get("kind"), name: query.get("name") });
    this.#onChange = onChange;
  }

  // Null stands for the whole deck.
  get only() {
    const chosen = this.#chosen;
    const isAll = chosen.length > 1 && chosen.every(isCard) && chosen.length === this.#entries.filter(isCard).length;
    return isAll ? null : chosen.map(({ game, kind, name }) => ({ game, kind, name }));
  }

  /**
   * @param {string} chooses
   * @param {Summary[]} entries
   * @param {Summary[]} [bundled] Scenarios, which are offered only as battles.
   */
  show(chooses, entries, bundled = []) {
    this.#chooses = chooses;
    this.#entries = this.#isOfCards ? entries : [...entries.filter((entry) => !isCard(entry)), ...bundled];
    this.element.hidden = !chooses;
    const places = [...this.element.querySelectorAll(".options")].map(({ scrollTop }) => scrollTop);
    const legend = make("legend", {}, this.#isOfCards ? "Which cards" : "One scenario, or up to four fleets");
    const link = make("a", { href: linkTo(chooses) }, this.#isOfCards ? "Make a card" : "Make a fleet or a scenario");
    const none = make("p", {}, "You have none yet. ", link, ".");
    keepingFocus(() => refill(this.element, legend, this.#entries.length ? this.#choices() : none));
    this.element.querySelectorAll(".options").forEach((list, index) => list.scrollTo(0, places[index] ?? 0));
  }

  get #isOfCards() {
    return this.#chooses === "cards";
  }

  get #chosen() {
    const asked = this.#entries.find((entry) => idOf(entry) === this.#asked);
    const cards = this.#entries.filter(isCard);
    const own = this.#entries.filter(isOwn);
    const first = own.find(({ kind }) => kind === "scenario") ?? this.#entries[0];
    const usual = asked ? [asked] : cards.length ? cards : [first];
    return this.#entries.filter((entry) => this.#ticked.get(this.#chooses + idOf(entry)) ?? usual.includes(entry));
  }

  #choices() {
    if (!this.#isOfCards) {
      const [own, bundled] = [this.#entries.filter(isOwn), this.#entries.filter((entry) => !isOwn(entry))];
      const others = bundled.length ? [make("p", "about vessels-of", "Bundled scenarios"), this.#boxes(bundled)] : [];
      return [own.length > 0 && this.#boxes(own), ...others];
    }
    const [cards, battles] = [this.#entries.filter(isCard), this.#entries.filter((entry) => !isCard(entry))];
    const all = make(
      "p",
      "all",
      make("span", "about", `${this.#chosen.filter(isCard).length} of ${cards.length} chosen`),
      button("All", () => this.#choose(cards), { id: "only:all", class: "small" }),
      button("None", () => this.#choose([]), { id: "only:none", class: "small" }),
    );
    const lead = make("p", "about vessels-of", "The vessels of a fleet or a scenario, in their own colours");
    return [this.#boxes(cards), cards.length > 1 && all, ...(battles.length ? [lead, this.#boxes(battles)] : [])];
  }

  /** @param {Summary[]} entries */
  #boxes(entries) {
    const chosen = this.#chosen;
    const boxes = entries.map((entry) => {
      const others = chosen.filter((other) => other !== entry);
      // A scenario names its own sides, so in a battle it stands alone.
      const company = others.filter((other) => this.#isOfCards || ![other.kind, entry.kind].includes("scenario"));
      const onchange = () => this.#choose(chosen.includes(entry) ? others : [...company, entry]);
      const id = `only:${this.#entries.indexOf(entry)}`;
      const box = make("input", { type: "checkbox", id, checked: chosen.includes(entry), onchange });
      return make("label", {}, box, entry.name);
    });
    return make("div", "options", boxes);
  }

  /** @param {Summary[]} chosen */
  #choose(chosen) {
    for (const entry of this.#entries) this.#ticked.set(this.#chooses + idOf(entry), chosen.includes(entry));
    this.#onChange();
    this.show(this.#chooses, this.#entries);
  }
}
