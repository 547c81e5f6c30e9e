// Fetched rather than linked, so that a refusal can be explained in the page.
/** @import { Problem } from "./types.js" */
import { element, showText } from "../parts/dom.js";

/**
 * @param {string} url
 * @param {HTMLElement} button
 * @param {HTMLElement} notice
 */
export async function download(url, button, notice) {
  // Not `disabled`, which would take the keyboard's place away.
  if (button.getAttribute("aria-busy")) return;
  const label = button.textContent;
  button.setAttribute("aria-busy", "true");
  button.textContent = "Making the PDF…";
  showText(notice, "");
  try {
    const reply = await fetch(url);
    if (reply.ok) save(await reply.blob(), reply.headers.get("Content-Disposition") ?? "");
    else showText(notice, `No PDF was made. ${await refusal(reply)}`);
  } catch {
    showText(notice, "No PDF was made, because cardgen did not answer.");
  }
  button.removeAttribute("aria-busy");
  button.textContent = label;
}

/** @param {Response} reply */
async function refusal(reply) {
  if (reply.status === 404) return "This card is no longer in your files.";
  /** @type {Problem[]} */
  const [{ place, message }] = await reply.json();
  return `Mend this first: ${place ? `${place}: ` : ""}${message}`;
}

/**
 * @param {Blob} blob
 * @param {string} disposition
 */
function save(blob, disposition) {
  const link = element("a");
  link.href = URL.createObjectURL(blob);
  link.download = decodeURIComponent(disposition.split("''")[1]);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
