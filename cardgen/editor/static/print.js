// Printing and exporting: what, which cards, how, and then the file.
/** @import { Edit, Product, Screen, Values } from "./types.js" */
import { setText } from "/static/dom.js";
import { listProblems } from "/static/problems.js";
import { ask, explained, Refusal } from "./api.js";
import { SINGLE } from "./controls.js";
import { saveEdits } from "./deeds.js";
import { orToast, toast } from "./dialog.js";
import { followErrand } from "./errand.js";
import { fileButton } from "./files.js";
import { Form } from "./form.js";
import { HOLDERS } from "./groups.js";
import { button, keepingFocus, make, refill, sentence } from "./make.js";
import { recall, remember } from "./memory.js";
import { Picker } from "./picker.js";
import { linkTo, project, session } from "./session.js";
import { applied } from "./values.js";

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Screen>}
 */
export async function printScreen(query) {
  /** @type {{products: Product[], settings: string[]}} */
  const { products, settings } = await ask("products");
  let product = products.find(({ name }) => name === query.get("product")) ?? products[0];
  /** @type {File | undefined} */
  let earlier;
  const slot = `print:${session.folder}`;
  const options = {
    /** @type {Values} */
    values: recall(slot) ?? {},
    /** @param {...Edit} edits */
    edit(...edits) {
      remember(slot, (this.values = edits.reduce(applied, this.values)));
      refill(outcome);
    },
  };
  const form = new Form(options, { ...SINGLE, ...HOLDERS }, (form) => [form.fields(product.fields, [])]);
  const picker = new Picker(query, () => refill(outcome));
  const [heading, about, upload] = [make("h2"), make("p", "about"), make("div", "drop")];
  const outcome = make("div", { class: "outcome", "aria-live": "polite" });

  const start = async () => {
    if (go.ariaBusy) return;
    go.ariaBusy = "true";
    try {
      const order = { product: product.name, options: options.values, only: product.chooses ? picker.only : null };
      const { errand, notes = [] } = await ask("print", order, product.needsEarlier ? earlier : undefined);
      form.showNotes(notes);
      if (errand) showMade(outcome, errand, await followErrand(errand, outcome, "Working"));
      else form.goTo(notes[0].key);
    } catch (error) {
      const list = make("ul", { class: "problems", tabindex: 0, "aria-label": "Problems" });
      if (error instanceof Refusal && error.problems[0].place) listProblems(list, error.problems);
      refill(
        outcome,
        make("p", "remark error", list.children.length ? "Nothing was made. Mend these first:" : explained(error)),
        list.children.length > 0 && list,
      );
    } finally {
      go.ariaBusy = null;
    }
  };
  const keep = async () => {
    const given = settings.filter((name) => name in options.values);
    const address = { file: (await project()).settingsFile, index: 0, name: "" };
    await saveEdits(
      address,
      given.map((name) => ({ op: "set", key: ["print", name], value: options.values[name] })),
    );
    toast("These are now the project’s usual options.");
  };
  const go = button("", start, { id: "make", class: "primary large" });
  const keeper = button("Make these the usual options", () => orToast(keep), "plain");

  const showUpload = () => {
    const take = (/** @type {File} */ file) => {
      earlier = file;
      keepingFocus(showUpload);
    };
    refill(
      upload,
      fileButton("Choose the PDF that you printed…", ".pdf", take, "earlier"),
      make("span", {}, earlier?.name),
    );
  };
  const show = async () => {
    setText(heading, product.title);
    setText(about, product.about);
    setText(go, product.verb);
    [upload.hidden, keeper.hidden] = [
      !product.needsEarlier,
      !product.fields.some(({ name }) => settings.includes(name)),
    ];
    form.render();
    picker.show(product.chooses, (await project()).entries);
  };
  const menu = products.map((own) => {
    const onchange = () => {
      product = own;
      history.replaceState(null, "", linkTo("print", { ...Object.fromEntries(query), product: own.name }));
      refill(outcome);
      orToast(show);
    };
    return make(
      "label",
      {},
      make("input", { type: "radio", name: "product", checked: own === product, onchange }),
      own.title,
    );
  });
  showUpload();
  await show();
  const element = make(
    "div",
    "printing",
    make(
      "div",
      "bar",
      make(
        "div",
        "title",
        make("h1", { tabindex: -1 }, "Print"),
        make("p", {}, "Each is made from your cards as they now stand."),
      ),
    ),
    make("fieldset", "menu", make("legend", "unseen", "What to make"), menu),
    make(
      "section",
      "panel",
      heading,
      about,
      upload,
      picker.element,
      form.element,
      make("div", "go", go, keeper),
      outcome,
    ),
  );
  return { title: "Print", element, refresh: async () => picker.show(product.chooses, (await project()).entries) };
}

/**
 * @param {HTMLElement} holder
 * @param {string} id
 * @param {{report: {words: string, warnings: import("/static/types.js").Problem[]}, file: string}} made
 */
function showMade(holder, id, { report, file }) {
  const link = file && make("a", { class: "button", href: `/made/${id}`, download: file }, "Download it again");
  refill(
    holder,
    make("div", "made", file && make("b", {}, `${file} is in your downloads.`), make("p", {}, report.words), link),
  );
  holder.append(
    ...report.warnings.map(({ message, hint }) => make("p", "remark warning", `${sentence(message)}. ${hint}`)),
  );
  holder.scrollIntoView({ block: "nearest" });
  if (link) link.click();
}
