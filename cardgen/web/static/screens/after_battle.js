// After the battle: what became of each vessel of a scenario, saved to the fleets' own files in one step.
/** @import { AfterBattle, Objection, Outlook, Result, Screen, SideAfter } from "../types.js" */
import { nextBattleDialog } from "../dialogs/after_battle.js";
import { knownOptions } from "../forms/references.js";
import { ask, explained, Refusal } from "../logic/api.js";
import { EnteredResults, idOf } from "../logic/results.js";
import { linkTo, nameable, refreshStatus, session } from "../logic/session.js";
import { alike } from "../logic/values.js";
import { counted } from "../logic/words.js";
import { openDialog, orToast } from "../parts/dialog.js";
import { button, fill, keepingFocus, make, once, refill, setText, styled } from "../parts/dom.js";
import { problemList } from "../parts/problems.js";
import { unsavedNotice } from "../parts/unsaved_notice.js";
import { labelled, vesselPanel } from "./after_battle_vessel.js";

const PAUSE = 250; // milliseconds without typing, after which the server is asked what saving would do
const RAISING = "You can raise that at the foot of this page.";
const ADVICE =
  "Enter all that each vessel has lost so far, as her sheet shows it. To repair her, lower a figure or clear a tick.";

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Screen>}
 */
export async function afterBattleScreen(query) {
  const scenario = query.get("name") ?? "";
  const battle = await ask("after_battle", { scenario });
  const page = new ResultsPage(scenario, battle, await nameable(battle.game));
  return { title: `After ${scenario}`, element: page.element, shown: () => page.foresee(), refresh: () => page.refresh() };
}

class ResultsPage {
  #sides = make("div");
  #outlook = make("div", { "aria-live": "polite" });
  #done = make("section", { class: "panel", hidden: true, tabindex: -1, "aria-label": "Saved" });
  #trouble = make("div");
  #count = make("span");
  /** @type {Map<string, Element>} Where each vessel's objection is shown. */
  #places = new Map();
  /** @type {SideAfter[]} The sides for the next battle: as they stand with nothing entered, or as they were last saved. */
  #next = [];
  #asked = 0;
  #timer = 0;
  #savedStep = "";
  #scenario;
  #battle;
  #known;
  #entered;

  /**
   * @param {string} scenario
   * @param {AfterBattle} battle
   * @param {import("../forms/references.js").Known} known
   */
  constructor(scenario, battle, known) {
    this.#scenario = scenario;
    this.#battle = battle;
    this.#known = known;
    this.#entered = new EnteredResults(scenario, battle.unsaved);
    const back = make("a", { class: "back", href: linkTo("battles"), "aria-label": "Back to the list" }, "←");
    const title = make("div", "title", make("h1", { tabindex: -1 }, "After the battle"), make("p", {}, scenario));
    const save = button("Save the results", once(() => orToast(() => this.#review())), "primary large");
    this.element = make(
      "div",
      "after",
      make("div", "bar", back, title),
      this.#done,
      this.#trouble,
      unsavedNotice({ address: { file: "", name: scenario } }),
      make("p", "advice", ADVICE),
      this.#sides,
      make("section", "panel", make("h2", {}, "What saving will do"), this.#outlook),
      make("div", "saving", this.#count, save),
    );
    this.#render();
  }

  // Follows the files, and whatever another tab has entered.
  async refresh() {
    try {
      const before = this.#entered.all;
      await this.#entered.send();
      const battle = await ask("after_battle", { scenario: this.#scenario });
      refill(this.#trouble);
      // Whatever was typed meanwhile is newer than the answer.
      if (alike(before, this.#entered.all)) this.#entered.follow(battle.unsaved);
      const isSame = alike(battle.sides, this.#battle.sides) && alike(before, this.#entered.all);
      this.#battle = battle;
      if (!isSame) this.#render();
    } catch (error) {
      if (!(error instanceof Refusal) || error.isLost) throw error;
      refill(this.#trouble, make("p", "remark error", "Mend these first. Your entries are kept."), problemList(error));
    }
    // After Undo, this goes only once the vessels are shown as they were.
    this.#done.hidden ||= session.undo !== this.#savedStep;
    await this.foresee();
  }

  // Shows what saving would do.
  async foresee() {
    const [asked, results] = [++this.#asked, this.#entered.all];
    await this.#entered.send();
    /** @type {Outlook} */
    const outlook = await ask("outlook", { scenario: this.#scenario, results }).catch((error) => ({
      objections: [],
      error: explained(error),
    }));
    if (asked === this.#asked) keepingFocus(() => this.#showOutlook(outlook, results));
    return outlook;
  }

  /**
   * @param {Result} result
   * @param {boolean} [redraws]
   */
  #enter(result, redraws) {
    this.#entered.set(result);
    this.#asked++;
    if (redraws) this.#render();
    this.#showCount(0);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.foresee(), PAUSE);
  }

  #render() {
    const { sides } = this.#battle;
    this.#places.clear();
    const sections = sides.map(({ name, color, vessels }, side) => {
      const panels = vessels.map((vessel, index) => {
        const blank = { side, vessel: vessel.name };
        const entered = () => this.#entered.of(side, vessel.name) ?? { seen: vessel.mark };
        /** @type {(changes: Partial<Result>, redraws?: boolean) => void} */
        const enter = (changes, redraws) => this.#enter({ ...blank, ...entered(), ...changes }, redraws);
        const clear = () => this.#enter(blank, true);
        const context = { vessel, side, sides, scenario: this.#scenario, entered, enter, clear };
        const panel = vesselPanel(context, `vessel:${side}:${index}`);
        this.#places.set(`${side}/${vessel.name}`, panel.querySelector(".objection") ?? panel);
        return panel;
      });
      return styled(make("section", "fleet", make("h2", {}, name), make("ul", {}, panels)), { "--color": color });
    });
    keepingFocus(() => refill(this.#sides, sections));
    this.#showCount(0);
  }

  /** @param {number} faults */
  #showCount(faults) {
    const vessels = this.#entered.all.filter(({ vessel }) => vessel).length;
    const entered = vessels ? `Not saved yet: ${counted(vessels, "vessel")}` : "Nothing to save";
    const words = !vessels && this.#entered.all.length ? "Not saved yet" : entered;
    setText(this.#count, faults ? `${counted(faults, "thing")} to mend` : words);
    this.#count.className = faults ? "error" : "";
  }

  /**
   * @param {Outlook} outlook
   * @param {Result[]} results
   */
  #showOutlook({ objections, error, sides = [], files = [], notes = [], faults = [] }, results) {
    if (!results.length && this.#done.hidden) this.#next = sides;
    const placed = objections.map((own) => ({ own, place: this.#places.get(idOf(results[own.result])) }));
    for (const place of this.#places.values()) {
      const here = placed.filter((one) => one.place === place).map(({ own }) => ({ ...own, of: results[own.result] }));
      fill(place, here, (own) => this.#objection(own, own.of));
    }
    const unplaced = placed.map(({ own, place }) =>
      place ? make("p", "remark error", own.words) : this.#objection(own, results[own.result]),
    );
    refill(
      this.#outlook,
      unplaced,
      error && make("p", "remark error", error),
      make(
        "ul",
        "outcomes",
        sides.map((own, side) => this.#sideAfter(own, side)),
        notes.map((words) => make("li", {}, words)),
      ),
      faults.map((words) => make("p", "remark warning", words)),
      !error && make("p", "help", files.length ? `It writes ${files.join(", ")}.` : "No file would change."),
      !results.length && this.#done.hidden && this.#nextButton("next"),
    );
    this.#showCount(objections.length + Number(Boolean(error)));
  }

  /**
   * @param {Objection} objection
   * @param {Result} result
   */
  #objection({ words, isConflict }, result) {
    const vessel = this.#battle.sides[result.side]?.vessels.find(({ name }) => name === result.vessel);
    const drop = () => this.#enter({ side: result.side, vessel: result.vessel }, true);
    const keep = () => this.#enter({ ...result, seen: vessel?.mark }, true);
    const mends = isConflict ? [button("Take theirs", drop), button("Put mine on top", keep)] : [];
    return make("div", "remark error", words, make("div", "mends", mends, !vessel && button("Discard her entries", drop)));
  }

  /**
   * @param {SideAfter} after
   * @param {number} side
   */
  #sideAfter({ name, cost, vessels, overLimit }, side) {
    const entered = this.#entered.of(side) ?? { side };
    const cards = (/** @type {import("../types.js").Summary[]} */ listed) =>
      listed.filter(({ kind, isVessel }) => kind !== "fleet" && isVessel !== false);
    const known = { own: cards(this.#known.own), bundled: cards(this.#known.bundled) };
    const recruit = make("select", { id: `recruit:${side}` }, new Option("None", ""), knownOptions(known, false));
    recruit.value = entered.recruit ?? "";
    recruit.onchange = () => this.#enter({ ...entered, recruit: recruit.value });
    const raise = make("input", { type: "checkbox", id: `limit:${side}`, checked: Boolean(entered.raisesLimit) });
    raise.onchange = () => this.#enter({ ...entered, raisesLimit: raise.checked });
    const strength = vessels ? [counted(vessels, "vessel"), cost].filter(Boolean).join(", ") : "no vessel that can fight";
    return make(
      "li",
      {},
      make("b", {}, name),
      `: ${strength}.`,
      overLimit && make("p", "remark warning", `That is over its limit of ${overLimit}. It can still fight and be printed.`),
      (overLimit || entered.raisesLimit) && make("label", "tick", raise, `Raise the limit of ${name} to fit`),
      (!vessels || entered.recruit) && labelled(`A new vessel for ${name}`, recruit),
    );
  }

  /** @param {string} id */
  #nextButton(id) {
    const open = () => nextBattleDialog(this.#scenario, this.#battle.game, this.#next);
    return button("Set up the next battle", () => orToast(open), { id, class: id === "next" ? null : "primary" });
  }

  // Whatever else saving would do is put to the user first.
  async #review() {
    clearTimeout(this.#timer);
    const results = this.#entered.all;
    const { objections, error, sides = [], notes: done = [], faults = [] } = await this.foresee();
    const over = sides.filter(({ overLimit }) => overLimit);
    const notes = [...done, ...over.map(({ name, overLimit }) => `${name} is over its limit of ${overLimit}. ${RAISING}`)];
    if (objections.length || error) this.element.querySelector(".remark.error")?.scrollIntoView({ block: "center" });
    else if (results.length && (notes.length || faults.length)) {
      const body = [...notes.map((words) => make("p", {}, words)), ...faults.map((words) => make("p", "remark warning", words))];
      const act = (agreed = false) => this.#save(results, agreed || faults.length > 0);
      openDialog({ title: "Before you save", body, action: faults.length ? "Save anyway" : "Save", act });
    } else if (results.length) await this.#save(results, false);
  }

  /**
   * @param {Result[]} results
   * @param {boolean} agreed
   */
  async #save(results, agreed) {
    const saved = await ask("save_results", { scenario: this.#scenario, results, agreed });
    this.#entered.follow([]);
    await refreshStatus();
    await this.refresh();
    this.#render();
    this.#showSaved(saved);
  }

  /** @param {Outlook} saved */
  #showSaved({ sides = [], files = [], faults = [] }) {
    [this.#next, this.#savedStep] = [sides, session.undo];
    const words = files.length ? `Saved to ${files.join(", ")}. Undo takes it all back.` : "No file had to change.";
    refill(
      this.#done,
      make(
        "div",
        "made",
        make("b", {}, words),
        faults.map((fault) => make("p", "remark warning", fault)),
        this.#nextButton("next-after-saving"),
      ),
    );
    this.#done.hidden = false;
    this.#outlook.querySelector("#next")?.remove();
    this.#done.focus();
    scrollTo(0, 0);
  }
}
