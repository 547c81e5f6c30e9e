// A rule table whose cells can be changed, each beside its default and its standing.
/** @import { Field, Key } from "../types.js" */
/** @import { Form } from "./form.js" */
import { alike, idOf } from "../logic/values.js";
import { button, make, refill, styled } from "../parts/dom.js";
import { rowAdder, withOwnRows } from "./groups.js";

/**
 * Rows that have the same columns make a grid. Anything else is a list, followed by the tables inside it.
 * @param {Form} form
 * @param {Field} table
 * @param {Key} key
 * @returns {HTMLElement}
 */
export function ruleTable(form, table, key, path = "") {
  if (!table.fields) {
    const row = make("tr", {}, make("th", { scope: "row" }, table.label), cell(form, table, key, table.label));
    return make("div", "rules", make("table", "plain", make("tbody", {}, row)));
  }
  const rows = withOwnRows(form, table, key);
  // A grid has no place for a column that only one of its rows has.
  /** @type {(row: Field) => boolean} */
  const isLevel = (row) =>
    !row.others || (Boolean(table.others) && withOwnRows(form, row, [...key, row.name]).length === row.fields?.length);
  const isGrid =
    rows.length > 0 &&
    rows.every(
      (row) =>
        row.fields?.length && row.fields.every((part) => !part.fields) && isLevel(row) && alike(names(row), names(rows[0])),
    );
  /** @type {(row: Field) => HTMLElement} */
  const head = (row) => {
    const remove = () => form.reshape({ op: "remove", key: [...key, row.name] }, key);
    const isOwn = !table.fields?.includes(row);
    return make(
      "th",
      { scope: "row" },
      row.label,
      isOwn && button("×", remove, { class: "remove", "aria-label": `Remove ${row.label}`, title: "Remove" }),
    );
  };
  const parts = [];
  if (isGrid) {
    const heads = make(
      "tr",
      {},
      make("td"),
      rows[0].fields?.map(({ label }) => make("th", { scope: "col" }, label)),
    );
    const body = rows.map((row) =>
      make(
        "tr",
        {},
        head(row),
        row.fields?.map((part) =>
          cell(form, part, [...key, row.name, part.name], `${path}${row.label}: ${part.label}`),
        ),
      ),
    );
    const scroller = { class: "scroller", tabindex: 0, role: "group", "aria-label": table.label };
    const grid = make("table", "grid", make("thead", {}, heads), make("tbody", {}, body));
    parts.push(make("div", scroller, styled(grid, { "--columns": heads.children.length - 1 })));
  } else {
    const body = rows
      .filter((row) => !row.fields)
      .map((row) => make("tr", {}, head(row), cell(form, row, [...key, row.name], path + row.label)));
    if (body.length) parts.push(make("table", "plain", make("tbody", {}, body)));
    for (const row of rows.filter((inner) => inner.fields)) {
      parts.push(make("h3", {}, path + row.label), ruleTable(form, row, [...key, row.name], `${path}${row.label} · `));
    }
  }
  return form.noted(
    make("div", "rules", parts, table.others && rowAdder(form, table.others, key, "A row of your own")),
    key,
  );
}

/** @param {Field} row */
const names = (row) => row.fields?.map(({ name }) => name);

/**
 * @param {Form} form
 * @param {Field} field
 * @param {Key} key
 * @param {string} label
 */
function cell(form, field, key, label) {
  const usual = field.default ?? undefined;
  const notation = notationOf(field);
  const input = inputFor(field, notation.write(form.value(key) ?? usual));
  Object.assign(input, {
    id: idOf(key),
    ariaLabel: label,
    title: [field.help, field.min !== undefined && `${field.min} to ${field.max}`].filter(Boolean).join(" "),
  });
  input.setAttribute("aria-describedby", `${idOf(key)}:standing ${idOf(key)}:notes`);
  const standing = make("span", { class: "beside", id: `${idOf(key)}:standing` });
  const made = make("td", { class: `cell ${field.control}`, "data-column": field.label }, input, standing);

  const reset = () => form.reshape({ op: "remove", key }, key);
  const show = () => {
    const isChanged = form.value(key) !== undefined && !alike(form.value(key), usual);
    /** @type {(words: string) => HTMLElement} */
    const chip = (words) =>
      make(
        "span",
        { class: "standing", "data-standing": words, title: field.section ? `Section ${field.section}` : null },
        words,
      );
    made.classList.toggle("changed", isChanged);
    made.classList.toggle("formula", input.value.startsWith("="));
    const was =
      usual === undefined
        ? ""
        : `was ${notation.write(usual).replace("true", "yes").replace("false", "no")}, ${field.standing}`;
    const back =
      usual !== undefined &&
      button("↺", reset, { class: "reset", "aria-label": `Put back ${label}`, title: "Put it back" });
    refill(
      standing,
      isChanged
        ? [chip("house rule"), back, was && make("span", "was", was)]
        : [field.standing && chip(field.standing)],
    );
  };
  input.oninput = () => {
    const value = input.value.trim() ? notation.read(input.value.trim()) : undefined;
    // A value that only repeats the table's is no house rule.
    form.set(key, alike(value, usual) ? undefined : value);
    show();
  };
  input.onchange = () => (input.value ||= notation.write(usual));
  show();
  return form.noted(made, key);
}

/**
 * @param {Field} field
 * @returns {{read: (text: string) => any, write: (value: any) => string}}
 */
function notationOf({ control, item }) {
  if (control === "switch") return { read: (text) => text === "true", write: (value) => String(value ?? "") };
  if (!item) return { read: (text) => text, write: (value) => String(value ?? "") };
  const [joint, parts] = isLines({ item })
    ? ["\n", /[^\n]+/g]
    : control === "figures"
      ? [" ", /[^\s,]+/g]
      : [", ", /[^,]+/g];
  return {
    read: (text) =>
      text
        .match(parts)
        ?.map((part) => part.trim())
        .filter(Boolean),
    write: (value) => value?.join(joint) ?? "",
  };
}

/** @param {{item?: Field}} field */
const isLines = ({ item }) => (item?.maxlength ?? 0) > 100 || item?.control === "prose";

/**
 * @param {Field} field
 * @param {string} text
 * @returns {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement}
 */
function inputFor(field, text) {
  if (isLines(field)) return make("textarea", { rows: 4 }, text);
  if (field.control === "prose") return make("textarea", { rows: 1 }, text);
  const choices =
    field.control === "switch"
      ? [
          { value: "true", label: "Yes" },
          { value: "false", label: "No" },
        ]
      : field.choices;
  if (!choices) return make("input", { value: text, autocomplete: "off" });
  const select = make(
    "select",
    {},
    field.default == null && new Option("—", ""),
    choices.map(({ value, label }) => new Option(label, value)),
  );
  select.value = text;
  return select;
}
