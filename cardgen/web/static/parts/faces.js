// A card's pictures and its mark, in the gallery or the close-up.
/** @import { GalleryCard, ProblemView } from "../types.js" */
import { make, setText, within } from "./dom.js";

const MARKS = { current: "", drawing: "Drawing…", "out-of-date": "Out of date", problem: "Has a problem" };

/**
 * @param {HTMLElement} holder
 * @param {GalleryCard} card
 * @param {ProblemView[]} problems The deck's.
 */
export function showStatus(holder, card, problems) {
  const errors = card.problems.map((number) => problems[number]).filter(({ severity }) => severity === "error");
  const onlyClaims = card.status === "problem" && errors.length && errors.every(({ claim }) => claim);
  holder.dataset.status = card.status;
  setText(within(holder, ".mark"), onlyClaims ? "A claim fails" : MARKS[card.status]);
}

/** @param {HTMLElement} holder */
export function showBlanks(holder) {
  holder.replaceChildren(make("span", "blank"), make("span", "blank"));
  delete holder.dataset.wanted;
}

/**
 * The old pictures stay until all the new ones are ready, so nothing flickers.
 * @param {HTMLElement} holder
 * @param {Pick<GalleryCard, "name" | "key" | "faces">} card
 * @param {"small" | "medium" | "large"} size
 * @returns {Promise<boolean>} Whether this call put them in the page.
 */
export async function showFaces(holder, card, size) {
  const wanted = `${card.key}/${size}`;
  if (!card.faces || holder.dataset.wanted === wanted) return false;
  holder.dataset.wanted = wanted;
  const images = Array.from({ length: card.faces }, (_, number) =>
    make("img", { src: `/faces/${wanted}/${number}.jpg`, alt: describe(card, number) }),
  );
  const loaded = await Promise.all(images.map((image) => image.decode())).catch(() => null);
  if (holder.dataset.wanted !== wanted) return false;
  if (loaded) holder.replaceChildren(...images);
  else delete holder.dataset.wanted; // so that the next update tries again
  return Boolean(loaded);
}

/**
 * @param {Pick<GalleryCard, "name" | "faces">} card
 * @param {number} number
 */
function describe(card, number) {
  const part = card.faces > 2 ? `, card ${Math.floor(number / 2) + 1} of ${card.faces / 2}` : "";
  return `${card.name}${part}, ${number % 2 ? "back" : "front"}`;
}
