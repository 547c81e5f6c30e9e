// Weapons are placed by choosing one and clicking on the card's own deck plan.
/** @import { Field, Key, PlanLayout, PlanView, Values } from "../types.js" */
/** @import { Control, Form } from "./form.js" */
import { alike, idOf, seed } from "../logic/values.js";
import { sentence } from "../logic/words.js";
import { make, refill, styled } from "../parts/dom.js";
import { list } from "./groups.js";

export class DeckPlan {
  #drawing = make("div", { class: "drawing", "aria-hidden": true });
  #said = make("p", { class: "unseen", role: "status" });
  #wanted = "";
  /** @type {string | undefined} Empty for a new kind. */
  #chosen;
  #inPairs = true;

  /** @param {PlanView} plan */
  async show({ key, labels }) {
    const wanted = (this.#wanted = JSON.stringify([key, labels]));
    const image = make("img", { src: `/faces/${key}/large/0.jpg`, alt: "" });
    const isLoaded = await image.decode().then(
      () => true,
      () => false,
    );
    if (!isLoaded || this.#wanted !== wanted) return;
    const marks = labels.map(({ x, y, size, text, style }) =>
      styled(make("span", style, text), { left: `${x}%`, top: `${y}%`, "font-size": `${size}cqw` }),
    );
    refill(this.#drawing, image, marks);
  }

  /** @type {Control} */
  control = (form, field, key) => {
    const layout = /** @type {PlanLayout} */ (field.plan);
    const kinds = palette(field, form.value(key) ?? []);
    if (this.#chosen === undefined || !kinds.has(this.#chosen)) [this.#chosen] = kinds.keys();
    const chips = [...kinds.keys()].map((name, index) => {
      const onchange = () => (this.#chosen = name);
      const attributes = { type: "radio", name: "to-place", id: `to-place:${index}`, checked: name === this.#chosen };
      return make("label", {}, make("input", { ...attributes, onchange }), name ? sentence(name) : "A new kind");
    });
    const hasPairs = layout.places.flat().some((place) => place && Object.values(place).includes("port"));
    const pairs = make("input", { type: "checkbox", role: "switch", id: "in-pairs", checked: this.#inPairs });
    pairs.onchange = () => (this.#inPairs = pairs.checked);
    const places = layout.places.flat().map((place, index) => {
      if (!place) return make("span");
      const words = [...new Set(Object.values(place).flat())].join(" ");
      const onclick = () => this.#place(form, field, key, kinds.get(this.#chosen ?? "") ?? {}, place);
      return make(
        "button",
        { type: "button", id: `${idOf(key)}:place${index}`, "aria-label": `Place ${words}`, onclick },
        make("span", {}, `+ ${words}`),
      );
    });
    const made = list(form, field, key);
    made.firstElementChild?.after(
      make(
        "fieldset",
        "palette",
        make("legend", {}, "Choose one, then click where it stands"),
        make("div", "options", chips),
      ),
      make("div", "plan", this.#drawing, make("div", "places", places)),
      hasPairs ? make("label", "toggle pairs", pairs, "One on each side") : "",
      this.#said,
    );
    return made;
  };

  /**
   * @param {Form} form
   * @param {Field} field
   * @param {Key} key
   * @param {Values} kind
   * @param {Values} place
   */
  #place(form, field, key, kind, place) {
    /** @type {(value: any) => any} */
    const paired = (value) => (this.#inPairs && (value === "port" || value === "starboard") ? "both" : value);
    const weapon = {
      ...kind,
      ...Object.fromEntries(Object.entries(place).map(([name, value]) => [name, paired(value)])),
    };
    const usual = Object.fromEntries(field.item?.fields?.map((part) => [part.name, part.default]) ?? []);
    /** @type {Values[]} */
    const weapons = form.value(key) ?? [];
    const twin = weapons.findIndex((other) =>
      alike({ ...usual, ...other, count: "" }, { ...usual, ...weapon, count: "" }),
    );
    const end = [...key, weapons.length];
    if (twin >= 0 && this.#chosen) {
      form.reshape({ op: "set", key: [...key, twin, "count"], value: String((Number(weapons[twin].count) || 1) + 1) });
    } else {
      const value = Object.fromEntries(
        Object.entries(weapon).filter(([name, value]) => value !== usual[name] || name === "at"),
      );
      form.reshape({ op: "insert", key: end, value }, this.#chosen ? undefined : end);
    }
    const where = Object.values(place).map(paired).join(" ");
    this.#said.textContent = `${sentence(this.#chosen || "a new one")} placed: ${where}.`;
  }
}

/**
 * What can be placed, by name: the game's own weapons, then others that she has, with their figures, then a new kind.
 * @param {Field} field
 * @param {Values[]} weapons
 */
function palette({ item, plan }, weapons) {
  const { name, places } = /** @type {PlanLayout} */ (plan);
  const known = item?.fields?.find((part) => part.name === name)?.choices ?? [];
  /** @type {Map<string, Values>} */
  const kinds = new Map(known.map(({ value }) => [value, { [name]: value }]));
  const placing = ["count", ...places.flat().flatMap((place) => Object.keys(place ?? {}))];
  for (const weapon of weapons.filter((own) => own?.[name])) {
    const figures = Object.fromEntries(Object.entries(weapon).filter(([part]) => !placing.includes(part)));
    if (Object.keys(kinds.get(weapon[name]) ?? {}).length <= 1) kinds.set(weapon[name], figures);
  }
  return kinds.set("", item ? seed(item) : {});
}
