// One definition: its form, and beside it what the rules make of it.
/** @import { Screen } from "../types.js" */
import { copyDialog } from "../dialogs/naming.js";
import { remove } from "../dialogs/trash.js";
import { additionList } from "../forms/additions.js";
import { Art } from "../forms/art.js";
import { SINGLE } from "../forms/controls.js";
import { damageControl } from "../forms/damage.js";
import { Form } from "../forms/form.js";
import { HOLDERS } from "../forms/groups.js";
import { DeckPlan } from "../forms/plan.js";
import { namingControls } from "../forms/references.js";
import { saveStatus } from "../forms/save_status.js";
import { objectiveControl, patchControl } from "../forms/scenario.js";
import { typing } from "../forms/typing.js";
import { ask } from "../logic/api.js";
import { withDeployment } from "../logic/deployment.js";
import { EditBuffer } from "../logic/edit_buffer.js";
import { guessesFor } from "../logic/guesses.js";
import { isCard, linkTo, linkToForm, nameable, project } from "../logic/session.js";
import { alike } from "../logic/values.js";
import { sentence, spoken } from "../logic/words.js";
import { button, fill, make, once, setText } from "../parts/dom.js";
import { takeDrops } from "../parts/files.js";
import { cardPane } from "./card_pane.js";
import { fleetPane } from "./fleet_pane.js";
import { scenarioPane } from "./scenario_pane.js";

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Screen>}
 */
export async function definitionScreen(query) {
  const address = { file: query.get("file") ?? "", index: Number(query.get("index")), name: query.get("name") ?? "" };
  const opened = await ask("open", address);
  const [known, { games }] = await Promise.all([nameable(opened.game), project()]);
  const game = games.find(({ name }) => name === opened.game) ?? games[0];
  const buffer = new EditBuffer(opened, typing);
  const [plan, art] = [new DeckPlan(), new Art(buffer)];
  const special = { plan: plan.control, art: art.control, damage: damageControl(buffer) };
  const ofScenarios = { objective: objectiveControl(buffer, () => form.render()), patch: patchControl };
  const controls = { ...SINGLE, ...HOLDERS, ...namingControls(known, buffer), ...special, ...ofScenarios };
  const model = opened.kind === "scenario" ? withDeployment(buffer, () => form.render()) : buffer;
  /** @type {Form} */
  const form = new Form(model, controls, (form) => buffer.opened.sections.map((section) => form.section(section)));
  form.ownFoot = () => additionList(buffer);
  const pane = isCard(opened)
    ? cardPane()
    : (opened.kind === "fleet" ? fleetPane : scenarioPane)({ buffer, form, known, game });
  const { mark, banner } = saveStatus(buffer, form);
  const [heading, general] = [make("h1", { tabindex: -1 }), make("div", "notes")];

  const showNotes = () => {
    const notes = [...buffer.check.notes, ...guessesFor(buffer, showNotes)];
    form.showNotes(notes);
    fill(
      general,
      notes.filter((note) => !form.hasPlaceFor(note)),
      (note) => form.note(note),
    );
  };
  const showName = () => setText(heading, buffer.values.name || "No name");
  buffer.addEventListener("status", showName);
  const showAddress = () => element.isConnected && history.replaceState(null, "", linkToForm(buffer.address));
  for (const news of ["saved", "values"]) buffer.addEventListener(news, showAddress);
  buffer.addEventListener("check", async () => {
    const { card } = buffer.check;
    showNotes();
    // The card comes first, as the plan would queue before it.
    await pane.show(buffer.check);
    if (card) art.shape = card.artShape;
    if (card?.plan && card === buffer.check.card) plan.show(card.plan);
  });

  /** @type {(action: () => unknown) => () => Promise<void>} */
  const whenSaved = (action) => async () => {
    await buffer.save();
    if (!buffer.edits.length) action();
    else banner.querySelector("button")?.focus();
  };
  const entry = () => ({ ...buffer.address, game: opened.game, kind: opened.kind });
  const print = () =>
    (location.hash = linkTo("print", {
      product: isCard(opened) ? "deck" : "kit",
      game: opened.game,
      kind: opened.kind,
      name: buffer.address.name,
    }));
  const after = () => (location.hash = linkTo("after", { name: buffer.address.name }));
  const back = make(
    "a",
    { class: "back", href: linkTo(isCard(opened) ? "cards" : "battles"), "aria-label": "Back to the list" },
    "←",
  );
  const bar = make(
    "div",
    "bar",
    back,
    make("div", "title", heading, make("p", {}, `${sentence(spoken(opened.kind))} · ${game.title}`, mark)),
    make(
      "div",
      "actions",
      button(
        "Copy",
        whenSaved(() => copyDialog(entry())),
      ),
      button(
        "Delete",
        once(() => remove(entry(), buffer)),
      ),
      opened.kind === "scenario" && button("After the battle", whenSaved(after)),
      button(isCard(opened) ? "Print this card" : "Print its kit", whenSaved(print), "primary"),
    ),
  );
  const result = make(
    "section",
    { class: "result", tabindex: 0, "aria-label": isCard(opened) ? "The card" : "The result" },
    pane.element,
  );
  const element = make(
    "div",
    "definition",
    make("div", "top", bar, banner),
    make("div", "writing", general, form.element),
    result,
    glance(pane.figures, result),
  );
  if (isCard(opened)) takeDrops(element, (file) => art.take(form, file));
  form.render();
  showName();
  // The fields follow the game and the settings, which may be changed while the form is open.
  const layout = () => JSON.stringify([buffer.opened.sections, buffer.opened.added]);
  let shown = layout();
  buffer.addEventListener("opened", () => {
    if (shown === layout()) return;
    shown = layout();
    form.render();
  });
  const refresh = async () => {
    // The cards on offer are listed with their costs.
    const now = await nameable(opened.game);
    if (!alike(now, known)) {
      Object.assign(known, now);
      form.render();
    }
    await buffer.refresh();
  };
  return { title: buffer.address.name, element, buffer, refresh };
}

/**
 * On a narrow screen the card lies below the form, so its figures stay in view at the foot.
 * @param {HTMLElement} figures
 * @param {HTMLElement} result
 */
function glance(figures, result) {
  const copy = make("span", { "aria-hidden": true });
  new MutationObserver(() => copy.replaceChildren(figures.cloneNode(true))).observe(figures, {
    childList: true,
    subtree: true,
  });
  let place = 0;
  const flip = button("See it", () => {
    const isThere = result.getBoundingClientRect().top < innerHeight / 2;
    if (!isThere) place = scrollY;
    if (isThere) scrollTo(0, place);
    else result.scrollIntoView();
  });
  new IntersectionObserver(([{ isIntersecting }]) => setText(flip, isIntersecting ? "To the form" : "See it"), {
    rootMargin: "0px 0px -50% 0px",
  }).observe(result);
  return make("div", "glance", copy, flip);
}
