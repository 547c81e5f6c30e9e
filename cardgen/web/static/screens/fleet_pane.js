// Beside a fleet's form: its running total, its vessels, and the cards to add with a click.
/** @import { Form } from "../forms/form.js" */
/** @import { Known } from "../forms/references.js" */
/** @import { EditBuffer } from "../logic/edit_buffer.js" */
/** @import { CheckView, GameView, Summary, Values, Vessel } from "../types.js" */
import { oddsDialog } from "../dialogs/odds.js";
import { matches } from "../logic/filter.js";
import { isCard } from "../logic/session.js";
import { takesAnother } from "../logic/units.js";
import { openDialog, orToast, toast } from "../parts/dialog.js";
import { button, fill, make, refill, styled } from "../parts/dom.js";
import { picture } from "../parts/pictures.js";
import { unsavedNotice } from "../parts/unsaved_notice.js";
import { showFigures } from "./card_pane.js";

/** @typedef {{buffer: EditBuffer, form: Form, known: Known, game: GameView}} PaneContext */

/** @param {PaneContext} context */
export function fleetPane({ buffer, form, known, game }) {
  const [figures, meter, vessels, cards] = [
    make("dl", "headline costs"),
    make("div"),
    make("ul", "vessels"),
    make("ul", "vessels"),
  ];
  const histories = make("ul", "histories");
  const stale = staleRemark(buffer, "fleet", [figures, meter, vessels, histories]);
  const filter = make("input", {
    type: "search",
    placeholder: "Filter by name",
    "aria-label": "Filter the cards to add",
  });

  /** @param {Summary} card */
  const add = ({ name }) => {
    /** @type {Values[]} */
    const units = form.value(["units"]) ?? [];
    // Joining an earlier unit would renumber the vessels of a later one.
    const index = units.findLastIndex((unit) => unit?.card === name);
    if (index < 0 || !takesAnother(units[index]))
      return form.reshape({ op: "insert", key: ["units", units.length], value: { card: name } });
    const count = Number(units[index].count) || units[index].names?.length || 1;
    return form.reshape({ op: "set", key: ["units", index, "count"], value: String(count + 1) });
  };
  /** @param {Summary} card */
  const offer = (card) => {
    const attributes = { type: "button", onclick: () => add(card) };
    return make(
      "li",
      {},
      make("button", attributes, card.key && picture(card.key), make("span", "unseen", "Add "), caption(card)),
    );
  };
  filter.oninput = () => showCards();
  const showCards = () =>
    fill(
      cards,
      [...known.own, ...known.bundled].filter((card) => isCard(card) && matches(filter.value, card.name, card.kind)),
      offer,
    );
  showCards();
  // A change to any file brings this event, once `known` is up to date.
  buffer.addEventListener("status", showCards);

  const odds = async () => {
    await buffer.save();
    await oddsDialog(buffer.address.name);
  };
  const copy = async () => {
    await buffer.save();
    const text = buffer.check.fleet?.text;
    if (!text) return toast("Mend the fleet’s errors first.");
    try {
      await navigator.clipboard.writeText(text);
      toast("Copied. Paste it into a forum or a chat.");
    } catch {
      // The browser may not let the page reach the clipboard.
      const box = make("textarea", { rows: 16, readonly: true, "aria-label": "The fleet as text" }, text);
      openDialog({ title: "Copy this text", body: [box], isWide: true });
      box.select();
    }
  };
  return {
    figures,
    element: make(
      "div",
      {},
      make("div", "total", figures, meter, stale),
      unsavedNotice(buffer),
      make(
        "section",
        "panel",
        make("h2", {}, "On the table"),
        vessels,
        histories,
        make(
          "div",
          "mends",
          game.hasOdds && button("Ask for its odds", () => orToast(odds)),
          button("Copy as text", () => orToast(copy)),
        ),
      ),
      make("section", "panel", make("h2", {}, "Click a card to add it"), filter, cards),
    ),
    /** @param {CheckView} check */
    show({ fleet }) {
      if (!fleet) return;
      showFigures(figures, fleet.totals);
      const { share } = fleet;
      refill(
        meter,
        share > 0 &&
          styled(make("span", "meter"), {
            "--share": Math.min(1, share),
            "--color": share > 1 ? "var(--red)" : "var(--gold)",
          }),
      );
      fill(vessels, fleet.vessels, (vessel) => make("li", {}, picture(vessel.key), caption(vessel)));
      fill(
        histories,
        [...fleet.vessels, ...fleet.absent].filter(({ state, log }) => state || log.length),
        history,
      );
    },
  };
}

/**
 * It shows, and dims the parts, while they hold a result that is not of the form and the files as they now stand.
 * @param {EditBuffer} buffer
 * @param {"fleet" | "battle"} result
 * @param {HTMLElement[]} parts The first is empty until there has been a result.
 */
export function staleRemark(buffer, result, parts) {
  const remark = make("p", { class: "remark warning", hidden: true }, "These figures are from before the last change.");
  buffer.addEventListener("status", () => {
    const isCurrent = Boolean(buffer.check[result]) && !buffer.theirs && !buffer.isGone && !buffer.trouble;
    remark.hidden = isCurrent || !parts[0].children.length;
    for (const part of parts) part.classList.toggle("old", !remark.hidden);
  });
  return remark;
}

/** @param {Vessel} vessel */
function history({ name, state, log }) {
  const lines = log.map((line) => make("li", {}, line));
  return make("li", {}, make("b", {}, name), " ", state, lines.length > 0 && make("ol", {}, lines));
}

/** @param {{name: string, cost?: string}} card */
function caption({ name, cost }) {
  return [make("b", {}, name), cost && make("span", "about", cost)];
}
