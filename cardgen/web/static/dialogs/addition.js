// Adding an own field or stat to the open card's kind, changing it or removing it.
/** @import { Control } from "../forms/form.js" */
/** @import { EditBuffer } from "../logic/edit_buffer.js" */
/** @import { Addition, Edit, Field, Names, Trial } from "../types.js" */
import { identified, labelled, SINGLE, textBox } from "../forms/controls.js";
import { Form } from "../forms/form.js";
import { ask, explained } from "../logic/api.js";
import { refreshStatus } from "../logic/session.js";
import { applied, idOf } from "../logic/values.js";
import { nameFor, sentence, spoken } from "../logic/words.js";
import { openDialog, toast } from "../parts/dialog.js";
import { button, make, refill } from "../parts/dom.js";
import { showWorking } from "../parts/working.js";

const NOUNS = { fields: "field", stats: "stat" };
const KEY = "addition"; // keeps the ids of its boxes apart from those of the card's form
const NUMBERS = ["integer", "number", "fraction"];
/** @type {Record<string, (string | undefined)[]>} The boxes that only some types of field have. */
const FOR_TYPES = { min: NUMBERS, max: NUMBERS, allowed: [undefined, "integer", "number", "string"] };
/** @type {Field} */
const NAME = {
  name: "name",
  label: "Name",
  help: "What formulas call it.",
  control: "text",
  required: true,
  default: null,
  step: 1,
};

/**
 * @param {EditBuffer} buffer The open card's.
 * @param {Addition["part"]} part
 * @param {string} [name] Without one, it is new.
 */
export async function additionDialog(buffer, part, name = "") {
  await buffer.save();
  const [noun, isNew] = [NOUNS[part], !name];
  const opened = await ask("addition", { card: buffer.request, part, name, isNew });
  const start = isNew && part === "fields" ? { type: "integer" } : opened.values;
  const fields = opened.fields.toSpliced(1, 0, ...(isNew ? [NAME] : []));
  const shown = () =>
    fields.filter(({ name }) => name in opened.values || (FOR_TYPES[name]?.includes(values().type) ?? true));
  const values = () => model.values[KEY];
  /** @returns {Addition} */
  const request = () => ({
    card: buffer.request,
    part,
    isNew,
    name: name || values().name || nameFor(values().label ?? ""),
    values: Object.fromEntries(shown().map(({ name }) => [name, values()[name]])),
    version: opened.version,
  });
  const result = make("div", { class: "trial", role: "status" });
  const tryOut = latestOnly(async () => {
    const isBlank = part === "stats" && !values().formula && fields.some(({ name }) => name === "formula");
    const trial = isBlank ? null : await ask("try_addition", request()).catch(explained);
    showTrial(result, trial, part === "stats" ? buffer.address.name : "");
  });
  const model = {
    /** @type {Record<string, any>} */
    values: { [KEY]: start },
    /** @param {Edit[]} edits */
    edit(...edits) {
      model.values = edits.reduce(applied, model.values);
      if (edits.some(({ key }) => key[1] === "type")) form.render();
      document.getElementById(idOf([KEY, "name"]))?.setAttribute("placeholder", nameFor(values().label ?? ""));
      tryOut();
    },
  };
  /** @type {Form} */
  const form = new Form(model, { ...SINGLE, list: words, formula: formula(result, opened.names) }, (form) => [
    form.fields(shown(), [KEY]),
  ]);
  form.render();

  /** @type {(wanted: Addition, done: string) => Promise<void>} */
  const save = async (wanted, done) => {
    await ask("save_addition", wanted);
    await refreshStatus();
    toast(`${done} the ${noun} ${wanted.name}. Undo takes that back.`);
  };
  const removal = () =>
    openDialog({
      title: `Remove ${name}`,
      body: [make("p", {}, `No ${kind} of this game will have this ${noun} any more.`)],
      action: `Remove the ${noun}`,
      act: (agreed) => save({ ...request(), values: null, agreed }, "Removed"),
    });
  const kind = spoken(buffer.opened.kind);
  const { dialog } = openDialog({
    title: isNew ? `A ${noun} of your own` : `The ${noun} ${name}`,
    body: [
      make("p", "about", `Every ${kind} of this game in your project has it. It is kept in cardgen.yaml.`),
      form.element,
      !form.element.contains(result) && result,
      !isNew && make("p", {}, button(`Remove this ${noun}…`, removal, "small")),
    ],
    action: isNew ? `Add the ${noun}` : `Change the ${noun}`,
    act: (agreed) => save({ ...request(), agreed }, isNew ? "Added" : "Changed"),
  });
  dialog.querySelector("input")?.focus();
  tryOut();
}

/**
 * One run at a time: fast typing skips states rather than queueing them.
 * @param {() => Promise<void>} work
 */
function latestOnly(work) {
  let [isBusy, isWanted] = [false, false];
  return async () => {
    isWanted = true;
    if (isBusy) return;
    isBusy = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      isBusy = false;
    }
  };
}

/**
 * @param {HTMLElement} holder
 * @param {Trial | string | null} trial Text is a refusal. Null is for a formula that has not been begun.
 * @param {string} card Its name, where there is a result to show for it.
 */
function showTrial(holder, trial, card) {
  if (typeof trial === "string") return refill(holder, make("p", "remark error", trial));
  if (!trial) return refill(holder, make("p", "about", `Its result for ${card} shows here as you type.`));
  const remarks = trial.problems.map(({ message, hint }) =>
    make("p", "remark error", make("b", {}, `${sentence(message.replace(/\.$/, ""))}.`), " ", hint),
  );
  if (remarks.length || !card) return refill(holder, remarks);
  if (!trial.line) return refill(holder, make("p", "about", `It is blank for ${card}, so it would not be printed.`));
  const working = make("dl", "working");
  showWorking(working, [{ ...trial.line, title: `For ${card}` }]);
  return refill(holder, working);
}

/**
 * A list of words, typed in a row.
 * @type {Control}
 */
function words(form, field, key) {
  const box = textBox(form, field, key, form.value(key)?.join(", "));
  const typed = () => box.value.split(",").map((word) => word.trim());
  box.oninput = () => form.set(key, typed().filter(Boolean));
  return labelled(field, key, box);
}

/**
 * Its box, its result, and the names that it can use, each of which a click puts in.
 * @param {HTMLElement} result
 * @param {Names[]} groups
 * @returns {Control}
 */
function formula(result, groups) {
  return (form, field, key) => {
    const typing = { rows: 2, spellcheck: "false", autocapitalize: "off", placeholder: "As in a spreadsheet" };
    const box = make("textarea", { ...identified(field, key), ...typing }, form.value(key));
    box.oninput = () => form.set(key, box.value.trim());
    // A formula is one line, so Enter does as in any other box.
    box.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      box.form?.requestSubmit();
    };
    /** @param {string} name */
    const insert = (name) => {
      box.setRangeText(name, box.selectionStart, box.selectionEnd, "end");
      if (name.endsWith("()")) box.selectionEnd -= 1;
      box.focus();
      box.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const folds = groups.map(({ title, names }, index) => {
      const chips = names.map(({ name, value }) =>
        make(
          "button",
          { type: "button", class: "small", onclick: () => insert(name) },
          name,
          value && make("span", "about", ` ${value}`),
        ),
      );
      return form.fold(`names:${title}`, title, rovingGroup(title, chips), index === 0);
    });
    const lead = make("p", "about", "The names that it can use. Choose one to put it in.");
    return labelled(field, key, box, result, make("div", "names", lead, folds));
  };
}

/**
 * Tab stops once in it, and the arrow keys move among its buttons.
 * @param {string} label
 * @param {HTMLElement[]} buttons
 */
function rovingGroup(label, buttons) {
  /** @param {number} place */
  const rest = (place) => buttons.forEach((own, index) => (own.tabIndex = index === place ? 0 : -1));
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const by = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const place = (buttons.findIndex((own) => own === event.target) + by + buttons.length) % buttons.length;
    rest(place);
    buttons[place].focus();
  };
  rest(0);
  return make("div", { role: "toolbar", "aria-label": label, onkeydown }, buttons);
}
