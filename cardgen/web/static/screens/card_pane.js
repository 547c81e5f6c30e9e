// The printed card beside its form, with its figures and their working.
/** @import { CheckView, Figure } from "../types.js" */
import { fill, make } from "../parts/dom.js";
import { showBlanks, showFaces } from "../parts/faces.js";
import { showWorking } from "../parts/working.js";

/**
 * @param {HTMLElement} list A `dl` of the class `headline`.
 * @param {Figure[]} figures
 */
export function showFigures(list, figures) {
  fill(list, figures, ({ value, caption, isCost }) =>
    make("div", isCost ? "points" : {}, make("dt", {}, caption), make("dd", {}, value)),
  );
}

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
      showFigures(figures, card.figures);
      explained.hidden = !card.working.length;
      showWorking(working, card.working);
      await showFaces(faces, card, card.size);
    },
  };
}
