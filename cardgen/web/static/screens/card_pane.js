// The printed card beside its form, with its figures and their working.
/** @import { CheckView } from "../types.js" */
import { fill, make } from "../parts/dom.js";
import { showBlanks, showFaces } from "../parts/faces.js";
import { showWorking } from "../parts/working.js";

export function cardPane() {
  const faces = make("div", "faces");
  const figures = make("dl", "headline");
  const working = make("dl", "working");
  const stale = make("p", { class: "stale", hidden: true }, "As it last stood");
  const explained = make("section", "panel", make("h2", {}, "How each figure is worked out"), working);
  showBlanks(faces);
  return {
    figures,
    element: make("div", {}, make("div", "shown", faces, stale), figures, explained),
    /** @param {CheckView} check */
    async show({ card }) {
      stale.hidden = Boolean(card) || !faces.querySelector("img");
      for (const part of [faces, figures]) part.classList.toggle("old", !card);
      if (!card) return;
      const points = card.points === null ? [] : [{ value: card.points.toLocaleString("en"), caption: "points" }];
      fill(figures, [...card.figures, ...points], ({ value, caption }) =>
        make("div", caption === "points" ? "points" : {}, make("dt", {}, caption), make("dd", {}, value)),
      );
      showWorking(working, card.working);
      await showFaces(faces, card, card.size);
    },
  };
}
