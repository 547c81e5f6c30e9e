// Monsters and ships from a pasted or dropped stat block, with all that was guessed shown before anything is saved.
/** @import { Converted } from "../types.js" */
import { ask, Refusal } from "../logic/api.js";
import { keepGuesses } from "../logic/guesses.js";
import { linkToForm, refreshStatus } from "../logic/session.js";
import { recall, remember } from "../logic/storage.js";
import { counted, sentence } from "../logic/words.js";
import { openDialog, toast } from "../parts/dialog.js";
import { button, make, setText } from "../parts/dom.js";
import { fileButton, takeDrops } from "../parts/files.js";
import { picture } from "../parts/pictures.js";
import { listProblems } from "../parts/problems.js";

const PASTED = "stat block";
const FORMATS =
  "A monster or a ship, as a book or a web page gives it: from fifth edition, an old-school game, Shadowdark, " +
  "3.5 or Pathfinder's first edition. For Pathfinder 2e, choose a file exported from Foundry.";

/** @param {File} [dropped] */
export function statBlockDialog(dropped) {
  const box = make("textarea", { id: "stat-block", rows: 12, autofocus: true }, recall(PASTED));
  /** @type {string[]} The pastes that were read, and are not yet added. */
  const pastes = [];
  const keep = () => remember(PASTED, [...pastes, box.value].filter(Boolean).join("\n\n") || null);
  box.oninput = keep;
  const [found, problems] = [make("ul", "converted"), make("ul", { class: "problems", tabindex: 0, hidden: true })];
  /** @type {Map<Converted, HTMLInputElement>} */
  const ticks = new Map();
  const chosen = () => [...ticks].filter(([, tick]) => tick.checked).map(([card]) => card);

  /** @param {boolean} isReview */
  const turnTo = (isReview) => {
    [asking.hidden, review.hidden] = [isReview, !isReview];
    setText(submit, isReview ? `Add ${tally(chosen())}` : "Read it");
    back.hidden = !ticks.size;
    setText(toReview, `Back to the ${tally([...ticks.keys()])} already read`);
  };
  /**
   * @param {Blob} content
   * @param {string} name
   */
  const read = async (content, name) => {
    if (!content.size) throw Refusal.of(422, "there is nothing to read", "Paste a stat block, or choose a file.");
    const reply = await ask("convert", { name }, content);
    const earlier = new Set([...ticks.keys()].map(({ text }) => text));
    const onchange = () => turnTo(true);
    for (const card of reply.cards) {
      // A paste that is mended and read again gives some of the same cards.
      if (earlier.has(card.text)) continue;
      const tick = make("input", { type: "checkbox", checked: true, onchange });
      ticks.set(card, tick);
      found.append(row(card, tick));
    }
    listProblems(problems, reply.problems);
    // A paste with a fault stays in the box, to be mended.
    if (!name && !reply.problems.length) {
      pastes.push(box.value);
      box.value = "";
    }
    turnTo(true);
    submit.focus();
    return false;
  };
  const add = async (agreed = false) => {
    const cards = chosen();
    if (!cards.length) throw Refusal.of(422, "nothing is ticked");
    const made = await ask("add_converted", { texts: cards.map(({ text }) => text), agreed });
    cards.forEach(({ guesses }, index) => keepGuesses(made[index].file, guesses));
    pastes.length = 0;
    keep();
    await refreshStatus();
    if (made.length === 1) location.hash = linkToForm(made[0]);
    else toast(`Added ${tally(cards)}. Each form marks what was guessed.`);
  };

  const take = (/** @type {File} */ file) => attempt(() => read(file, file.name));
  const toReview = button("", () => turnTo(true));
  const back = make("p", { hidden: true }, toReview);
  const asking = make(
    "div",
    "field prose",
    back,
    make("label", { for: box.id }, "Paste a stat block, or several"),
    box,
    make("p", "help", FORMATS),
    make("div", "drop", fileButton("Choose a file…", "", take), make("span", {}, "or drop one here")),
  );
  const review = make(
    "div",
    { hidden: true },
    found,
    problems,
    button("Read another", () => turnTo(false)),
  );
  const act = (agreed = false) => (review.hidden ? read(new Blob([box.value.trim()]), "") : add(agreed));
  const { dialog, submit, attempt } = openDialog({
    title: "A card from a stat block",
    body: [asking, review],
    action: "Read it",
    act,
    isWide: true,
  });
  takeDrops(dialog, take);
  if (dropped) take(dropped);
}

/**
 * Such as "2 monsters and 1 ship".
 * @param {Converted[]} cards
 */
function tally(cards) {
  const counts = ["monster", "ship"].map((kind) => ({ kind, count: cards.filter((card) => card.kind === kind).length }));
  return counts.flatMap(({ kind, count }) => (count ? [counted(count, kind)] : [])).join(" and ") || "nothing";
}

/**
 * @param {Converted} card
 * @param {HTMLInputElement} tick
 */
function row({ name, key, guesses }, tick) {
  const lead = guesses.length ? "To check. The form will mark each of these:" : "Nothing was guessed.";
  const listed = make(
    "ul",
    {},
    [...new Set(guesses.map(({ words }) => words))].map((words) => make("li", {}, sentence(words))),
  );
  return make(
    "li",
    {},
    key ? picture(key) : make("span"),
    make("div", {}, make("label", {}, tick, name), make("p", "help", lead), listed),
  );
}
