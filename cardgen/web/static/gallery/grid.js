// The grid of cards. Only those on screen fetch their pictures, and no change moves the ones being looked at.
/** @import { GalleryCard, GalleryView } from "../types.js" */
import { matches } from "../logic/filter.js";
import { make, setText, within } from "../parts/dom.js";
import { showBlanks, showFaces, showStatus } from "../parts/faces.js";

/** @typedef {{id: string, top: number}} Place A card, and how far down the window it stood. */

export class Grid {
  /** @type {Map<string, HTMLElement>} */
  #tiles = new Map();
  /** @type {Set<Element>} */
  #inView = new Set();
  /** @type {GalleryCard[]} */
  #cards = [];
  #typed = "";
  /** @type {Place | undefined} */
  #beforeFiltering;
  #observer = new IntersectionObserver((changes) => this.#scrolled(changes), { rootMargin: "100px" });
  #list;
  #events;

  /**
   * @param {HTMLElement} list
   * @param {{onChoose: (id: string) => void, onScroll: () => void}} events
   */
  constructor(list, events) {
    this.#list = list;
    this.#events = events;
  }

  get matching() {
    return this.#cards.filter((card) => matches(this.#typed, card.name, card.subtitle, card.game, card.kind));
  }

  get inView() {
    return this.#cards.filter(({ id }) => this.#inView.has(this.#tileOf(id)));
  }

  /** @returns {Place[]} Of the cards in the window, leaving out any that are mostly above it. */
  get places() {
    return this.#cards.flatMap(({ id }) => {
      const { top, height } = this.#tileOf(id).getBoundingClientRect();
      return height && top + height / 2 > 0 && top < innerHeight ? [{ id, top }] : [];
    });
  }

  /** @param {Place | undefined} place */
  returnTo(place) {
    const tile = place && this.#tiles.get(place.id);
    if (!place || !tile || tile.hidden) return false;
    const drift = tile.getBoundingClientRect().top - place.top;
    if (Math.abs(drift) >= 1) scrollBy(0, drift);
    return true;
  }

  /**
   * @param {GalleryView} deck
   * @param {Map<string, string>} renamed
   */
  show({ cards, problems }, renamed) {
    const isSame = cards.length === this.#cards.length && cards.every(({ id }, at) => id === this.#cards[at].id);
    if (!isSame) this.#rearrange(cards, renamed);
    this.#cards = cards;
    const mixed = cards.some((card) => card.game !== cards[0].game);
    for (const card of cards) {
      const tile = this.#tileOf(card.id);
      const about = [mixed && card.game, card.copies > 1 && `× ${card.copies}`];
      about.push(card.faces > 2 && `on ${card.faces / 2} cards`);
      setText(within(tile, ".name"), card.name);
      setText(within(tile, ".about"), about.filter(Boolean).join(" · "));
      showStatus(tile, card, problems);
    }
    if (this.#typed) this.#hideOthers();
    this.#picture();
  }

  /** @param {string} typed */
  filter(typed) {
    if (!this.#typed) [this.#beforeFiltering] = this.places;
    this.#typed = typed;
    this.#hideOthers();
    if (!this.returnTo(this.#beforeFiltering)) scrollTo(0, 0);
  }

  /** @param {string} id */
  focus(id) {
    this.#tiles.get(id)?.querySelector("button")?.focus();
  }

  /**
   * @param {GalleryCard[]} cards
   * @param {Map<string, string>} renamed
   */
  #rearrange(cards, renamed) {
    const [files, focused] = [new Map(cards.map(({ id, file }) => [id, file])), document.activeElement];
    const places = scrollY ? this.places : [];
    // A card whose file was renamed may have moved far, so the view goes by one that has not.
    const unmoved = new Set(this.#cards.filter(({ id, file }) => files.get(id) === file).map(({ id }) => id));
    for (const [id, tile] of [...this.#tiles].filter(([id]) => !files.has(id))) {
      this.#tiles.delete(id);
      this.#handOn(tile, renamed.get(id));
    }
    let next = this.#list.firstChild;
    for (const { id } of cards) {
      const tile = this.#tileOf(id);
      if (tile === next) next = next.nextSibling;
      else this.#list.insertBefore(tile, next);
    }
    this.#cards = cards;
    this.#hideOthers();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    [...places.filter(({ id }) => unmoved.has(id)), ...places].some((place) => this.returnTo(place));
  }

  /**
   * A renamed card keeps its tile, and so its pictures and the keyboard's place.
   * @param {HTMLElement} tile
   * @param {string | undefined} heir
   */
  #handOn(tile, heir) {
    if (heir) {
      tile.dataset.id = heir;
      this.#tiles.set(heir, tile);
    } else {
      this.#observer.unobserve(tile);
      this.#inView.delete(tile);
      tile.remove();
    }
  }

  #hideOthers() {
    const matching = new Set(this.matching.map(({ id }) => id));
    for (const [id, tile] of this.#tiles) tile.hidden = !matching.has(id);
  }

  /** @param {string} id */
  #tileOf(id) {
    return this.#tiles.get(id) ?? this.#newTile(id);
  }

  /** @param {string} id */
  #newTile(id) {
    const faces = make("span", "faces");
    const caption = make("span", "caption", make("b", "name"), make("span", "about"), make("span", "mark"));
    const button = make("button", {}, caption, faces);
    const tile = make("li", "card", button);
    showBlanks(faces);
    tile.dataset.id = id;
    button.onclick = () => this.#events.onChoose(tile.dataset.id ?? id);
    this.#tiles.set(id, tile);
    this.#observer.observe(tile);
    return tile;
  }

  #picture() {
    for (const card of this.inView) showFaces(within(this.#tileOf(card.id), ".faces"), card, "small");
  }

  /** @param {IntersectionObserverEntry[]} changes */
  #scrolled(changes) {
    for (const { target, isIntersecting } of changes) this.#inView[isIntersecting ? "add" : "delete"](target);
    this.#picture();
    this.#events.onScroll();
  }
}
