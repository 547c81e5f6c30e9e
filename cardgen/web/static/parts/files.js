// Taking a file from the user: chosen, dropped or pasted.
import { make } from "./dom.js";

/**
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} take
 * @param {string} [id]
 */
export function fileButton(label, accept, take, id) {
  const input = make("input", { type: "file", accept, id, class: "unseen" });
  input.onchange = () => {
    const [file] = input.files ?? [];
    input.value = "";
    if (file) take(file);
  };
  return make("label", "button", input, label);
}

/**
 * @param {HTMLElement} target
 * @param {(file: File) => unknown} take
 */
export function takeDrops(target, take) {
  /** @type {(event: Event, files: FileList | undefined) => void} */
  const receive = (event, files) => {
    target.classList.remove("dropping");
    if (!files?.length) return;
    event.preventDefault();
    event.stopPropagation();
    take(files[0]);
  };
  target.ondragover = (event) =>
    target.classList.toggle("dropping", Boolean(event.dataTransfer?.types.includes("Files")));
  target.ondragleave = () => target.classList.remove("dropping");
  target.ondrop = (event) => receive(event, event.dataTransfer?.files);
  // Text copied from a word processor comes with a picture of itself.
  target.onpaste = (event) =>
    event.clipboardData?.types.includes("text/plain") || receive(event, event.clipboardData?.files);
}

// Left to itself, the browser would leave the editor to show a file that missed its mark.
/** @param {DragEvent} event */
const stay = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
document.addEventListener("dragover", stay);
document.addEventListener("drop", stay);
