// What an edit buffer needs to know of the keyboard and the screen.
/** @import { Typing } from "../logic/edit_buffer.js" */
import { idOf } from "../logic/values.js";
import { isTextBox } from "../parts/dom.js";

let visit = Math.random();
for (const event of ["focusin", "click"]) document.addEventListener(event, () => (visit = Math.random()));

/** @type {Typing} */
export const typing = {
  // A name waits until it is whole, since other files are changed to follow it. A box that has been emptied waits too,
  // or else its line would lose its place and its comment before the new value is typed.
  isHeld() {
    const box = document.activeElement;
    return isTextBox(box) && (box.id === idOf(["name"]) || !box.value.trim());
  },
  visit: () => visit,
  // Drawing pixels takes half the time of a change, so no more are drawn than the screen can show.
  pictureSize: () => (devicePixelRatio * Math.min(innerWidth, 1560) > 2000 || innerWidth < 860 ? "medium" : "small"),
};
