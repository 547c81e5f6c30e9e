// A picture of the user's own for a card.
/** @import { Draft } from "./draft.js" */
/** @import { Control, Form } from "./form.js" */
import { ask } from "./api.js";
import { legended } from "./controls.js";
import { chooseCrop } from "./crop.js";
import { orToast } from "./dialog.js";
import { fileButton } from "./files.js";
import { button, make } from "./make.js";
import { idOf } from "./values.js";

const KEY = ["art"];

export class Art {
  shape = 5 / 3; // of the card's window, until the card has been drawn

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  /** @type {Control} */
  control = (form, field, key) => {
    const path = form.value(key);
    const choose = fileButton(
      path ? "Change…" : "Choose a picture…",
      "image/png,image/jpeg,image/webp,image/gif",
      (file) => this.take(form, file),
      idOf(key),
    );
    const remove = button("Remove", () => form.reshape({ op: "remove", key }, key), {
      "aria-label": "Remove the picture",
    });
    const words = make("span", {}, path ? String(path).split("/").at(-1) : "or drop one anywhere on this page");
    return legended(field, key, make("div", "drop", choose, path && remove, words));
  };

  /**
   * @param {Form} form
   * @param {File} file
   */
  take(form, file) {
    const { draft } = this;
    return orToast(() =>
      chooseCrop(file, this.shape, async (crop) => {
        await draft.save();
        // One Undo takes back both the file and its use.
        const group = `picture:${Math.random()}`;
        const { art } = await ask("picture", { file: draft.address.file, name: draft.address.name, crop, group }, file);
        draft.group = group;
        form.reshape({ op: "set", key: KEY, value: art });
        await draft.save();
        draft.group = "";
      }),
    );
  }
}
