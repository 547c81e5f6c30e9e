// House rules: a game's tables, to be changed in place.
/** @import { Key, Screen, ShownNote } from "../types.js" */
import { changeList, editionDialog } from "../dialogs/editions.js";
import { Form } from "../forms/form.js";
import { ruleTable } from "../forms/rule_tables.js";
import { saveStatus } from "../forms/save_status.js";
import { typing } from "../forms/typing.js";
import { ask } from "../logic/api.js";
import { EditBuffer } from "../logic/edit_buffer.js";
import { linkTo, project } from "../logic/session.js";
import { alike, at } from "../logic/values.js";
import { orToast } from "../parts/dialog.js";
import { button, fill, keepingFocus, make, refill } from "../parts/dom.js";
import { problemList } from "../parts/problems.js";

const STANDINGS = {
  published: "in the rulebook",
  inferred: "worked out from it",
  "own rule": "in your own game or table",
  "house default": "cardgen’s own figure",
  "house rule": "yours",
};

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Screen>}
 */
export async function rulesScreen(query) {
  let now = await project();
  const game = now.games.find(({ name }) => name === (query.get("game") ?? now.entries[0]?.game)) ?? now.games[0];
  const address = { file: now.settingsFile, index: 0, name: "" };
  let book = await ask("tables", { game: game.name });
  const buffer = new EditBuffer(await ask("open", address), typing);
  let shown = query.get("table") ?? (book.tables.some(({ name }) => name === "weapons") ? "weapons" : "");
  const table = () => book.tables.find(({ name }) => name === shown) ?? book.tables[0];

  // The main game's tables may stand under its name, or directly under `rules`.
  /** @type {(name: string) => Key} */
  const keyOf = (name) =>
    book.isDefault && !at(buffer.values, ["rules", game.name, name]) ? ["rules", name] : ["rules", game.name, name];
  const form = new Form(buffer, {}, (form) => [
    make("h2", {}, table().label),
    make("p", "about", table().help),
    ruleTable(form, table(), keyOf(table().name)),
  ]);
  /** @param {string} name */
  const turnTo = (name) => {
    shown = name;
    history.replaceState(null, "", linkTo("rules", { game: game.name, table: name }));
    form.render();
    showMenu();
  };
  /** @param {ShownNote} note */
  const goTo = ({ key }) => {
    const named = book.tables.find(({ name }) => key.slice(1, 3).includes(name));
    if (named) turnTo(named.name);
    form.goTo(key);
  };
  const { mark, banner } = saveStatus(buffer, form, goTo);

  const menu = make("fieldset", "menu");
  const showMenu = () => {
    const sorted = book.tables.toSorted((first, second) => first.label.localeCompare(second.label));
    const states = sorted.map(({ name, label }) => ({
      name,
      label,
      checked: name === table().name,
      isChanged: !alike(at(buffer.values, keyOf(name)), {}),
    }));
    const option = (/** @type {typeof states[0]} */ { name, label, checked, isChanged }) =>
      make(
        "label",
        {},
        make("input", { type: "radio", name: "table", id: `table:${name}`, checked, onchange: () => turnTo(name) }),
        label,
        isChanged && make("span", "count", "changed"),
      );
    const { scrollTop } = menu;
    keepingFocus(() => refill(menu, make("legend", "unseen", "Tables"), states.map(option)));
    menu.scrollTop = scrollTop;
  };
  const [general, effects, edition] = [
    make("div", "notes"),
    make("section", { class: "panel", hidden: true }),
    make("div"),
  ];
  buffer.addEventListener("check", () => {
    form.showNotes(buffer.check.notes);
    fill(
      general,
      buffer.check.notes.filter((note) => !form.hasPlaceFor(note)),
      (note) => form.note(note),
    );
    showMenu();
  });

  const showEffects = async () => {
    const words = `This project has edition ${now.edition}. Edition ${now.latestEdition} is tuned for play.`;
    const offer = button("See what would change", () => orToast(() => editionDialog(address, now.latestEdition)));
    fill(edition, now.edition < now.latestEdition ? [words] : [], () =>
      make("p", "banner guess", make("span", {}, words), offer),
    );
    const found = await ask("effects");
    effects.hidden = !found.cards.length && !found.problems.length;
    refill(effects, make("h2", {}, "What your house rules change"), changeList(found.cards), problemList(found));
  };
  buffer.addEventListener("saved", () => orToast(showEffects));
  const refresh = async () => {
    await buffer.refresh();
    now = await project();
    // A game that has an error is not among them, and the form's notes then say where that is.
    const fresh = now.games.some(({ name }) => name === game.name) ? await ask("tables", { game: game.name }) : book;
    if (JSON.stringify(fresh) !== JSON.stringify(book)) {
      book = fresh;
      form.render();
      showMenu();
    }
    await showEffects();
  };

  const games = make(
    "select",
    { id: "game", "aria-label": "Game" },
    now.games.map(({ name, title }) => new Option(title, name, false, name === game.name)),
  );
  games.onchange = () => (location.hash = linkTo("rules", { game: games.value }));
  const legend = Object.entries(STANDINGS).map(([name, words]) =>
    make("li", {}, make("span", { class: "standing", "data-standing": name }, name), ` ${words}`),
  );
  const title = make("div", "title", make("h1", { tabindex: -1 }, "House rules"), make("p", {}, book.credit, mark));
  const main = make(
    "div",
    {},
    edition,
    general,
    make("section", "panel", form.element, make("ul", { class: "legend", "aria-label": "Standings" }, legend)),
    effects,
  );
  const element = make(
    "div",
    "house",
    make("div", "top", make("div", "bar", title, make("div", "actions", games)), banner),
    menu,
    main,
  );
  form.render();
  showMenu();
  orToast(showEffects);
  // Once it is in the page, the menu shows the table that is open.
  new ResizeObserver(() => {
    const chosen = menu.querySelector("label:has(:checked)");
    if (chosen instanceof HTMLElement) menu.scrollTop = chosen.offsetTop - menu.clientHeight / 2;
  }).observe(menu);
  return { title: "House rules", element, buffer, refresh };
}
