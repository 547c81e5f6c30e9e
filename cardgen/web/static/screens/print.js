// Printing and exporting: what, which cards, how, and then the file.
/** @import { Finished } from "../logic/tasks.js" */
/** @import { Edit, ProductView, Screen } from "../types.js" */
import { SINGLE } from "../forms/controls.js";
import { Form } from "../forms/form.js";
import { HOLDERS } from "../forms/groups.js";
import { ask } from "../logic/api.js";
import { PrintOptions } from "../logic/print_options.js";
import { saveEdits } from "../logic/saving.js";
import { linkTo, otherScenarios, project } from "../logic/session.js";
import { alike } from "../logic/values.js";
import { orToast, toast } from "../parts/dialog.js";
import { button, keepingFocus, make, refill, setText } from "../parts/dom.js";
import { fileButton } from "../parts/files.js";
import { TaskPanel } from "../parts/task.js";
import { unsavedNotice } from "../parts/unsaved_notice.js";
import { Picker } from "./print_picker.js";

const WORDS = { doing: "Working", outdated: "Your project has changed since you asked for this. Make it again." };

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Screen>}
 */
export async function printScreen(query) {
  const catalogue = await ask("products");
  /** @param {string | null} wanted */
  const named = (wanted) => options.catalogue.products.find(({ name }) => name === wanted);
  // Each product has its own, so that one may go on being made while another is looked at.
  const outcomes = Object.fromEntries(catalogue.products.map(({ name }) => [name, new TaskPanel(WORDS)]));
  const clearOutcome = () => outcomes[options.product.name].clear();
  const options = new PrintOptions(catalogue, catalogue.products[0], (changesFields) => {
    clearOutcome();
    if (changesFields) form.render();
  });
  options.product = named(query.get("product")) ?? options.product;
  const form = new Form(options, { ...SINGLE, ...HOLDERS }, (form) => [form.fields(options.fields, [])]);
  const picker = new Picker(query, clearOutcome);
  const earlier = earlierPdf(clearOutcome);
  const [heading, about, unsaved] = [make("h2"), make("p", "about"), unsavedNotice()];

  const start = () => {
    const { name, chooses, needsEarlier } = options.product;
    const order = { product: name, options: options.shown, only: chooses ? picker.only : null };
    const send = async () => {
      const { task, notes = [] } = await ask("print", order, needsEarlier ? earlier.file() : undefined);
      form.showNotes(notes);
      if (!task) form.goTo(notes[0].key);
      return task;
    };
    return outcomes[name].run(send, (finished) => showMade(outcomes[name].element, finished));
  };
  const keep = async () => {
    const settings = Object.entries(options.settings);
    /** @type {Edit[]} */
    const edits = settings.map(([name, value]) => ({ op: "set", key: catalogue.settings[name], value }));
    await saveEdits({ file: (await project()).settingsFile, index: 0, name: "" }, edits);
    await refresh();
    // From now on they follow the project, so that Undo or a text editor can change them.
    options.edit(...settings.map(([name]) => /** @type {Edit} */ ({ op: "remove", key: [name] })));
    form.render();
    toast("These are now the project’s usual options.");
  };
  const go = button("", start, { id: "make", class: "primary large" });
  const keeper = button("Make these the usual options", () => orToast(keep), "plain");

  const showProduct = () => {
    const { product } = options;
    setText(heading, product.title);
    setText(about, product.about);
    setText(go, product.verb);
    earlier.element.hidden = !product.needsEarlier;
    keeper.hidden = !product.fields.some(({ name }) => name in catalogue.settings);
    for (const [name, { element }] of Object.entries(outcomes)) element.hidden = name !== product.name;
    form.showNotes([]);
    form.render();
  };
  /** @type {import("../types.js").Summary[]} */
  let others = [];
  const showProject = async () => {
    const { entries } = await project();
    const show = () => picker.show(options.product.chooses, entries, others);
    // The bundled scenarios take a moment to read, and the choice must fit the product meanwhile.
    show();
    if (options.product.chooses !== "battles") return;
    others = await otherScenarios();
    show();
  };
  const refresh = async () => {
    const before = options.product;
    options.catalogue = await ask("products");
    options.product = named(options.product.name) ?? before;
    if (!alike(before, options.product)) form.render();
    await showProject();
  };
  /** @param {ProductView} product */
  const menuItem = ({ name, title }) => {
    const onchange = () => {
      options.product = named(name) ?? options.product;
      history.replaceState(null, "", linkTo("print", { ...Object.fromEntries(query), product: name }));
      showProduct();
      orToast(showProject);
    };
    const checked = name === options.product.name;
    return make("label", {}, make("input", { type: "radio", name: "product", checked, onchange }), title);
  };

  showProduct();
  await showProject();
  const lead = make("p", {}, "Each is made from your cards as they now stand.");
  const element = make(
    "div",
    "printing",
    make("div", "bar", make("div", "title", make("h1", { tabindex: -1 }, "Print"), lead)),
    make("fieldset", "menu", make("legend", "unseen", "What to make"), catalogue.products.map(menuItem)),
    make(
      "section",
      "panel",
      [heading, about, earlier.element, picker.element, form.element, unsaved, make("div", "go", go, keeper)],
      Object.values(outcomes).map((outcome) => outcome.element),
    ),
  );
  return { title: "Print", element, refresh };
}

/**
 * The box for the PDF that a reprint follows on from.
 * @param {() => void} onChange
 */
function earlierPdf(onChange) {
  const element = make("div", "drop");
  /** @type {File | undefined} */
  let chosen;
  /** @param {File} file */
  const take = (file) => {
    chosen = file;
    onChange();
    keepingFocus(show);
  };
  const show = () =>
    refill(
      element,
      fileButton("Choose the PDF that you printed…", ".pdf", take, "earlier"),
      make("span", {}, chosen?.name),
    );
  show();
  return { element, file: () => chosen };
}

/**
 * @param {HTMLElement} holder
 * @param {Finished} finished
 */
function showMade(holder, { id, report: { words }, file }) {
  const link = file && make("a", { class: "button", href: `/made/${id}`, download: file }, "Download it again");
  const news = file && `${file} is in your downloads.`;
  refill(holder, make("div", "made", news && make("b", {}, news), make("p", {}, words), link));
  if (link) link.click();
  // The user has turned to another product meanwhile.
  if (holder.hidden) toast(news || words);
}
