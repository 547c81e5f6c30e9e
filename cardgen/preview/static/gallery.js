// The grid of cards. Only those on screen fetch their pictures.
import { byId, element, setText, showText } from "./dom.js";
import { showBlanks, showFaces, showStatus } from "./faces.js";

// "odins" finds Odin’s Eye, and "eole" finds Éole.
const plain = (text) => text.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase().trim();

export class Gallery {
  #tiles = new Map();
  #inView = new Set();
  #cards = [];
  #observer = new IntersectionObserver((changes) => this.#scrolled(changes), { rootMargin: "100px" });

  constructor({ onChoose, onScroll }) {
    Object.assign(this, { onChoose, onScroll });
  }

  get matching() {
    const wanted = plain(byId("filter").value);
    return this.#cards.filter((card) => plain(card.name).includes(wanted));
  }

  get inView() {
    return this.#cards.map((card) => card.id).filter((id) => this.#inView.has(id));
  }

  show(cards) {
    this.#cards = cards;
    const ids = new Set(cards.map((card) => card.id));
    for (const [id, tile] of this.#tiles) {
      if (ids.has(id)) continue;
      this.#observer.unobserve(tile);
      this.#tiles.delete(id);
      this.#inView.delete(id);
      tile.remove();
    }
    const mixed = cards.some((card) => card.game !== cards[0].game);
    let place = byId("cards").firstChild;
    for (const card of cards) {
      const tile = this.#tiles.get(card.id) ?? this.#newTile(card.id);
      // Moving a tile would take the keyboard's place away, so only strays are moved.
      if (tile === place) place = place.nextSibling;
      else byId("cards").insertBefore(tile, place);
      this.#update(tile, card, mixed);
    }
    this.filter();
  }

  filter() {
    const matching = new Set(this.matching.map((card) => card.id));
    for (const [id, tile] of this.#tiles) tile.hidden = !matching.has(id);
    const none = this.#cards.length && !matching.size;
    showText(byId("no-match"), none ? `No card has “${byId("filter").value.trim()}” in its name.` : "");
  }

  focus(id) {
    this.#tiles.get(id)?.querySelector("button").focus();
  }

  #newTile(id) {
    const faces = element("span", "faces");
    const caption = element("span", "caption", element("b", "name"), element("span", "about"), element("span", "mark"));
    const tile = element("li", "card", element("button", "", caption, faces));
    showBlanks(faces);
    tile.dataset.id = id;
    tile.firstChild.addEventListener("click", () => this.onChoose(id));
    this.#tiles.set(id, tile);
    this.#observer.observe(tile);
    return tile;
  }

  #update(tile, card, mixed) {
    const about = [mixed && card.game, card.copies > 1 && `× ${card.copies}`, card.faces > 2 && `on ${card.faces / 2} cards`];
    setText(tile.querySelector(".name"), card.name);
    setText(tile.querySelector(".about"), about.filter(Boolean).join(" · "));
    showStatus(tile, card);
    this.#picture(card);
  }

  #picture(card) {
    if (this.#inView.has(card.id)) showFaces(this.#tiles.get(card.id).querySelector(".faces"), card, "small");
  }

  #scrolled(changes) {
    for (const { target, isIntersecting } of changes) this.#inView[isIntersecting ? "add" : "delete"](target.dataset.id);
    for (const card of this.#cards) this.#picture(card);
    this.onScroll();
  }
}
