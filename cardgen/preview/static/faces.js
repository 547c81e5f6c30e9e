// A card's pictures and its mark, in the gallery or the close-up.
import { element, setText } from "./dom.js";

const MARKS = { current: "", drawing: "Drawing…", "out-of-date": "Out of date", problem: "Has a problem" };

export function showStatus(holder, card) {
  holder.dataset.status = card.status;
  setText(holder.querySelector(".mark"), MARKS[card.status]);
}

export function showBlanks(holder) {
  holder.replaceChildren(element("span", "blank"), element("span", "blank"));
  delete holder.dataset.wanted;
}

// The old pictures stay until all the new ones are ready, so nothing flickers.
export async function showFaces(holder, card, size) {
  const wanted = `${card.key}/${size}`;
  if (!card.faces || holder.dataset.wanted === wanted) return;
  holder.dataset.wanted = wanted;
  const images = Array.from({ length: card.faces }, (_, number) =>
    Object.assign(new Image(), { src: `/faces/${wanted}/${number}.png`, alt: describe(card, number) }),
  );
  const loaded = await Promise.all(images.map((image) => image.decode())).catch(() => null);
  if (holder.dataset.wanted !== wanted) return;
  if (loaded) holder.replaceChildren(...images);
  else delete holder.dataset.wanted; // so that the next update tries again
}

function describe(card, number) {
  const part = card.faces > 2 ? `, card ${Math.floor(number / 2) + 1} of ${card.faces / 2}` : "";
  return `${card.name}${part}, ${number % 2 ? "back" : "front"}`;
}
