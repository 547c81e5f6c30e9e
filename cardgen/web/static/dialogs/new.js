// Starting a card of any kind, a fleet or a scenario: from blank, or from a bundled one.
/** @import { Summary } from "../types.js" */
import { bundled, isCard, project } from "../logic/session.js";
import { sentence, spoken } from "../logic/words.js";
import { openDialog, orToast } from "../parts/dialog.js";
import { button, make, refill } from "../parts/dom.js";
import { picture } from "../parts/pictures.js";
import { create, nameField } from "./naming.js";

/** @param {string[]} kinds */
export function kindDialog(kinds) {
  const buttons = kinds.map((kind) => button(sentence(spoken(kind)), () => orToast(() => newDialog(kind))));
  openDialog({ title: "Which kind of card?", body: [make("div", "options", buttons)] });
}

/** @param {string} kind */
export async function newDialog(kind) {
  const [{ games, entries }, models] = await Promise.all([project(), bundled()]);
  const able = games.filter((game) => game.kinds.includes(kind));
  const select = make(
    "select",
    { id: "new-game" },
    able.map(({ name, title }) => new Option(title, name)),
  );
  select.value = able.find(({ name }) => name === entries[0]?.game)?.name ?? able[0].name;
  const name = nameField();
  const points = make("input", { id: "new-points", type: "number", min: 0, step: "any", placeholder: "Such as 400" });
  const budget = make("div", "field", make("label", { for: points.id }, "Muster to a cost of"), points);
  const gallery = make("div", `options gallery ${isCard({ kind }) ? "" : "worded"}`);
  let model = "";

  /** @param {Summary | null} card */
  const option = (card) => {
    const onchange = () => {
      // A name that the user typed stays.
      if (!name.box.value || name.box.value === `${model} II`) name.box.value = card ? `${card.name} II` : "";
      model = card?.name ?? "";
      points.disabled = Boolean(model);
    };
    const face = card?.key ? picture(card.key) : make("span", "picture", card ? card.about : "+");
    return make(
      "label",
      {},
      make("input", { type: "radio", name: "model", checked: !card, onchange }),
      face,
      make("span", {}, card?.name ?? (isCard({ kind }) ? "Blank" : "What is at hand")),
    );
  };
  select.onchange = () => showModels();
  const showModels = () => {
    model = "";
    points.disabled = false;
    budget.hidden = kind !== "fleet" || !able.find((game) => game.name === select.value)?.hasCosts;
    refill(
      gallery,
      option(null),
      models.filter((card) => card.game === select.value && card.kind === kind).map(option),
    );
  };
  showModels();
  const game = make(
    "div",
    { class: "field", hidden: able.length < 2 },
    make("label", { for: select.id }, "Game"),
    select,
  );
  const act = (agreed = false) => {
    const muster = budget.hidden || points.disabled ? 0 : points.valueAsNumber || 0;
    return create({ game: select.value, kind, name: name.box.value, bundled: model, points: muster, agreed });
  };
  const body = [
    make("div", "fields", name.element, game, budget),
    make("fieldset", "field pictures", make("legend", {}, "Start from"), gallery),
  ];
  openDialog({ title: `A new ${spoken(kind)}`, body, action: `Make the ${spoken(kind)}`, act, isWide: true });
}
