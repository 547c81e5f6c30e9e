// The project's cards, or its fleets and scenarios.
/** @import { EntryView, ProjectView, Screen } from "../types.js" */
import { playedDialog } from "../dialogs/after_battle.js";
import { copyDialog, renameDialog } from "../dialogs/naming.js";
import { kindDialog, newDialog } from "../dialogs/new.js";
import { oddsDialog } from "../dialogs/odds.js";
import { statBlockDialog } from "../dialogs/stat_block.js";
import { remove, trashDialog } from "../dialogs/trash.js";
import { matches } from "../logic/filter.js";
import { guessesIn } from "../logic/guesses.js";
import { bundled, isCard, linkToForm, project, session } from "../logic/session.js";
import { isKept } from "../logic/unsaved_forms.js";
import { counted, sentence, spoken } from "../logic/words.js";
import { openDialog, orToast } from "../parts/dialog.js";
import { button, fill, keepingFocus, make, once, refill, setText, showText } from "../parts/dom.js";
import { takeDrops } from "../parts/files.js";
import { picture } from "../parts/pictures.js";
import { listProblems } from "../parts/problems.js";

const FEW = 6; // with no more entries than this, there is nothing to search
const MOST_KIND_BUTTONS = 2; // more own kinds than this share one

/** @typedef {{title: string, about: string, model: string, act: () => unknown}} Start */

/** @type {Record<string, {title: string, welcome: string, starts: Start[]}>} */
const OVERVIEWS = {
  cards: {
    title: "Cards",
    welcome: "Make a ship or a monster, watch its card take shape, and print it.",
    starts: [
      {
        title: "New ship",
        about: "From blank, or from any bundled ship of five games.",
        model: "Star Phoenix",
        act: () => newDialog("ship"),
      },
      {
        title: "New monster",
        about: "Choose a body, and give its figures.",
        model: "Red Dragon",
        act: () => newDialog("monster"),
      },
      {
        title: "Paste a stat block",
        about: "Turn a monster or a ship from your role-playing game into a card.",
        model: "Griffon",
        act: () => statBlockDialog(),
      },
    ],
  },
  battles: {
    title: "Fleets and battles",
    welcome: "Put cards on a side, set sides against each other, and see who would win.",
    starts: [
      {
        title: "New fleet",
        about: "Your cards or bundled ones, with a running total.",
        model: "Draconic Warship",
        act: () => newDialog("fleet"),
      },
      { title: "New scenario", about: "Sides, wind and a map.", model: "Cloudholm", act: () => newDialog("scenario") },
      {
        title: "Ask for the odds",
        about: "Any card or fleet against any other.",
        model: "Roc",
        act: () => oddsDialog(),
      },
      {
        title: "After the battle",
        about: "Enter losses and prizes, and carry them into the next one.",
        model: "Carrion Wind",
        act: () => playedDialog(),
      },
    ],
  },
};

/**
 * @param {"cards" | "battles"} which
 * @returns {Promise<Screen>}
 */
export async function overviewScreen(which) {
  const { title, welcome } = OVERVIEWS[which];
  const filter = make("input", {
    type: "search",
    id: "filter",
    placeholder: "Filter by name",
    "aria-label": "Filter by name",
  });
  const [count, tiles, empty] = [make("p"), make("ul", `tiles ${which}`), make("div", "welcome")];
  const none = make("p", { class: "note", role: "status", hidden: true });
  const problems = make("ul", { class: "problems", tabindex: 0, "aria-label": "Problems to mend in a text editor" });
  const actions = make("div", "actions");
  let offered = "";
  const bar = make("div", "bar", make("div", "title", make("h1", { tabindex: -1 }, title), count), actions);
  const trash = button("Trash", () => orToast(trashDialog), { id: "trash", class: "plain" });
  const element = make("div", "overview", bar, problems, empty, tiles, none, trash);
  if (which === "cards") takeDrops(element, statBlockDialog);

  const refresh = async () => {
    const now = await project();
    const entries = now.entries.filter((entry) => isCard(entry) === (which === "cards"));
    const shown = entries.filter((entry) => matches(filter.value, entry.name, entry.kind, gameTitle(now, entry)));
    const kinds = [...new Set(entries.map(({ kind }) => kind))];
    setText(
      count,
      kinds.map((kind) => counted(entries.filter((entry) => entry.kind === kind).length, spoken(kind))).join(" · ") || welcome,
    );
    filter.hidden = entries.length <= FEW && !filter.value;
    [actions.hidden, empty.hidden] = [!entries.length, entries.length > 0];
    element.classList.toggle("bare", !entries.length);
    const starts = [...OVERVIEWS[which].starts, ...(which === "cards" ? ownStarts(now) : [])];
    if (offered !== String(starts.map(({ about }) => about))) {
      offered = String(starts.map(({ about }) => about));
      const buttons = starts.map(({ title, act }, index) => button(title, () => orToast(act), index ? "" : "primary"));
      keepingFocus(() => refill(actions, filter, buttons));
      refill(empty);
    }
    if (!entries.length && !empty.children.length) refill(empty, starts.map(invitation));
    listProblems(problems, now.problems);
    showText(trash, session.trashed ? `Trash (${session.trashed})` : "");
    keepingFocus(() =>
      fill(
        tiles,
        shown.map((entry) => ({ entry, flag: flagOf(entry) })),
        ({ entry, flag }) => tile(now, entry, flag),
      ),
    );
    showText(none, entries.length && !shown.length ? `Nothing here is named “${filter.value.trim()}”.` : "");
  };
  filter.oninput = () => orToast(refresh);
  await refresh();
  return { title, element, refresh };
}

/**
 * For the kinds of card that the project's own games and settings bring.
 * @param {ProjectView} now
 * @returns {Start[]}
 */
function ownStarts({ games }) {
  const all = new Set(games.flatMap(({ kinds }) => kinds));
  const kinds = [...all].filter((kind) => isCard({ kind }) && kind !== "ship" && kind !== "monster");
  if (kinds.length > MOST_KIND_BUTTONS) {
    const about = `Your own kinds: ${kinds.map(spoken).join(", ")}.`;
    return [{ title: "New card of another kind", about, model: "", act: () => kindDialog(kinds) }];
  }
  return kinds.map((kind) => ({
    title: `New ${spoken(kind)}`,
    about: `A card of your own kind, ${spoken(kind)}.`,
    model: "",
    act: () => newDialog(kind),
  }));
}

/** @param {Start} start */
function invitation({ title, about, model, act }) {
  const blank = make("span", "picture", model ? "" : "+");
  // The bundled cards take a moment to read, and the words need not wait for them.
  orToast(async () => {
    const key = (await bundled()).find(({ name }) => name === model)?.key;
    if (key) blank.replaceWith(picture(key));
  });
  return make(
    "button",
    { type: "button", onclick: () => orToast(act) },
    blank,
    make("b", {}, title),
    make("span", {}, about),
  );
}

/**
 * @param {ProjectView} now
 * @param {EntryView} entry
 */
const gameTitle = (now, entry) => now.games.find(({ name }) => name === entry.game)?.title ?? "";

/** @param {EntryView} entry */
function flagOf(entry) {
  if (!entry.isEditable) return "Read only";
  if (isKept(entry)) return "Changes not saved";
  if (entry.hasErrors) return "Needs mending";
  return entry.isOverLimit ? "Over its limit" : guessesIn(entry.file).length ? "Guesses to check" : "";
}

/**
 * @param {ProjectView} now
 * @param {EntryView} entry
 * @param {string} flag
 */
function tile(now, entry, flag) {
  const name = entry.name || "No name";
  const isMixed = now.entries.some(({ game }) => game !== entry.game);
  const about = [
    !isCard(entry) && sentence(entry.kind),
    entry.cost,
    isMixed && gameTitle(now, entry),
  ];
  const keys = entry.keys ?? (entry.key ? [entry.key] : []);
  const face = [
    make("span", "face", keys.length ? keys.map(picture) : make("span", "picture", "?")),
    make("b", {}, name),
    make("span", "about", about.filter(Boolean).join(" · ")),
    entry.about && make("span", "about", entry.about),
    flag && make("span", { class: "flag", "data-flag": flag }, flag),
  ];
  // With its name, so that the keyboard does not pass from one card's Delete to that of the next in its file.
  const id = `tile:${encodeURIComponent(entry.file)}:${entry.index}:${encodeURIComponent(entry.name)}`;
  if (!entry.isEditable)
    return make(
      "li",
      {},
      make("button", { type: "button", class: "open", id, onclick: () => showElsewhere(entry) }, face),
      make("p", "about", `Edit it in ${entry.file}`),
    );
  /** @type {(word: string, act: () => unknown) => HTMLElement} */
  const action = (word, act) => button(word, once(act), { id: `${id}:${word}`, "aria-label": `${word} ${name}` });
  const actions = [
    action("Copy", () => copyDialog(entry)),
    action("Rename", () => renameDialog(entry, "name", entry.name)),
    action("Delete", () => remove(entry)),
  ];
  const link = make("a", { class: "open", id, href: linkToForm(entry) }, face);
  return make("li", {}, link, make("div", "tile-actions", actions));
}

/** @param {EntryView} entry */
function showElsewhere({ name, place, key }) {
  const faces =
    key &&
    make(
      "div",
      "faces",
      [0, 1].map((side) =>
        make("img", { src: `/faces/${key}/large/${side}.jpg`, alt: `${name}, ${side ? "back" : "front"}` }),
      ),
    );
  const words = make(
    "p",
    {},
    "This comes from ",
    make("b", {}, place),
    ". Change it there and save, and it will follow here. You can print it, and put it in fleets, like any other.",
  );
  openDialog({ title: name, body: [words, faces || false], isWide: true });
}
