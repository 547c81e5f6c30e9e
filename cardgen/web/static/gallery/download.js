// A button that downloads a PDF, or says why there is none.
import { ask, explained, Refusal } from "../logic/api.js";
import { followTask } from "../logic/tasks.js";
import { make, showText } from "../parts/dom.js";

/**
 * @param {HTMLElement} button
 * @param {() => string} cardId Of the card whose record sheet it makes, or empty for the deck.
 * @returns {HTMLElement} The notice for a refusal.
 */
export function downloadsPdf(button, cardId) {
  const notice = make("p", { class: "notice refusal", role: "alert", hidden: true });
  const label = button.textContent;
  button.onclick = async () => {
    // Not `disabled`, which would take the keyboard's place away.
    if (button.ariaBusy) return;
    Object.assign(button, { ariaBusy: "true", textContent: "Making the PDF…" });
    showText(notice, "");
    try {
      const { task } = await ask("download", { id: cardId() });
      make("a", { href: `/made/${task}`, download: (await followTask(task))?.file }).click();
    } catch (error) {
      const needsMending = error instanceof Refusal && error.problems[0].place;
      showText(notice, `No PDF was made. ${needsMending ? "Mend this first: " : ""}${explained(error)}`);
    }
    Object.assign(button, { ariaBusy: null, textContent: label });
  };
  return notice;
}
