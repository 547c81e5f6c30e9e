// A picture of the user's own for a card.
/** @import { Framing } from "../dialogs/crop.js" */
/** @import { EditBuffer } from "../logic/edit_buffer.js" */
/** @import { Edit } from "../types.js" */
/** @import { Control, Form } from "./form.js" */
import { chooseCrop } from "../dialogs/crop.js";
import { ask } from "../logic/api.js";
import { idOf } from "../logic/values.js";
import { orToast } from "../parts/dialog.js";
import { button, make } from "../parts/dom.js";
import { fileButton } from "../parts/files.js";
import { legended } from "./controls.js";

const FORMATS = "image/png,image/jpeg,image/webp,image/gif";

export class Art {
  shape = 5 / 3; // of the card's window, until the card has been drawn

  /** @param {EditBuffer} buffer */
  constructor(buffer) {
    this.buffer = buffer;
  }

  /** @type {Control} */
  control = (form, field, key) => {
    const path = form.value(key);
    const choose = fileButton(
      path ? "Change…" : "Choose a picture…",
      FORMATS,
      (file) => this.take(form, file),
      idOf(key),
    );
    const remove = () => form.reshape(edits({ art: "", art_fit: "", art_focus: "", art_zoom: "" }), key);
    const actions = path && [
      button("Crop…", () => orToast(() => this.#cropAgain(form)), { id: "crop" }),
      button("Remove", remove, { "aria-label": "Remove the picture" }),
    ];
    const words = make("span", {}, path ? String(path).split("/").at(-1) : "or drop one anywhere on this page");
    return legended(field, key, make("div", "drop", choose, actions, words));
  };

  /**
   * @param {Form} form
   * @param {File} file
   */
  take(form, file) {
    return orToast(() => chooseCrop(file, this.shape, {}, (framing) => this.#use(form, framing, file)));
  }

  /** @param {Form} form */
  async #cropAgain(form) {
    await this.buffer.save();
    const { content, ...now } = await ask("crop", this.buffer.request);
    const file = new Blob([Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))]);
    await chooseCrop(file, this.shape, now, (framing) => this.#use(form, framing));
  }

  /**
   * @param {Form} form
   * @param {Framing} framing
   * @param {Blob} [upload] None where the project has the picture already.
   */
  async #use(form, { fit, focus, zoom }, upload) {
    const { buffer } = this;
    await buffer.save();
    // One Undo takes back both the file and its use.
    const group = `picture:${Math.random()}`;
    const { file, name } = buffer.address;
    const added = upload ? await ask("picture", { file, name, group }, upload) : {};
    buffer.group = group;
    const percentages = focus?.map((share) => `${Math.round(1000 * share) / 10}%`).join(" ");
    form.reshape(edits({ ...added, art_fit: fit ?? "", art_focus: percentages, art_zoom: zoom > 1 ? `${zoom}` : "" }));
    await buffer.save();
    buffer.group = "";
  }
}

/**
 * @param {Record<string, string | undefined>} fields
 * @returns {Edit[]}
 */
const edits = (fields) =>
  Object.entries(fields).map(([name, value]) => ({ op: value ? "set" : "remove", key: [name], value }));
