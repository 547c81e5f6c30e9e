// The controls for an objective and for a patch of terrain, which show only the fields that each uses.
/** @import { EditBuffer } from "../logic/edit_buffer.js" */
/** @import { Field, ScenarioView } from "../types.js" */
/** @import { Control } from "./form.js" */
import { AIMS, aimEdits, aimOf, nameable } from "../logic/objectives.js";
import { alike, idOf } from "../logic/values.js";
import { sentence } from "../logic/words.js";
import { make } from "../parts/dom.js";

const EXTRAS = { escape: ["edge"], hold: ["for"] };

/**
 * @param {EditBuffer} buffer
 * @param {() => void} onNewNames Called when there are other sides or vessels to choose from.
 * @returns {Control}
 */
export function objectiveControl(buffer, onNewNames) {
  /** @type {ScenarioView | undefined} The last that could be laid out. */
  let battle;
  const names = () => battle && [battle.sides.map(({ name }) => name), battle.vessels.map(({ name }) => name)];
  buffer.addEventListener("check", () => {
    const before = names();
    battle = buffer.check.battle ?? battle;
    if (!alike(before, names()) && buffer.values.objectives?.length) onNewNames();
  });
  const choices = (/** @type {string[]} */ listed) => listed.map((value) => ({ value, label: value, key: "" }));

  return (form, field, key) => {
    const [objective, index] = [form.value(key) ?? {}, Number(key.at(-1))];
    const part = (/** @type {string} */ name) => /** @type {Field} */ (field.fields?.find((own) => own.name === name));
    const group = (/** @type {HTMLElement[]} */ ...held) =>
      make("div", { role: "group", "aria-label": field.label }, make("b", "entry-title", field.label), held);
    if (objective.text !== undefined) return group(form.fields([part("text")], key));

    const sides = battle?.sides.map(({ name }) => name) ?? form.value(["sides"]) ?? [];
    const side = form.field({ ...part("side"), control: "choice", choices: choices(sides), blank: "—" }, [
      ...key,
      "side",
    ]);
    // Whose it is decides which vessels it may name.
    side.addEventListener("change", () => form.render());
    const aim = aimOf(objective);
    const options = AIMS.map((own) => new Option(sentence(own), own));
    const select = make("select", { id: `${idOf(key)}:aim` }, !aim && new Option("—", ""), options);
    select.value = aim;
    select.onchange = () => form.reshape(aimEdits(form.value(key) ?? {}, index, select.value));
    const must = make("div", "field choice", make("label", { for: select.id }, "Must"), select);

    // A field that does not belong is shown too, so that it can be emptied.
    const used = [aim, ...(Object.entries(EXTRAS).find(([own]) => own === aim)?.[1] ?? []), aim && "need"];
    const strays = [...AIMS, "edge", "for"].filter((name) => objective[name]?.length);
    const vessels = choices([...new Set(battle ? nameable(objective, battle).map(({ name }) => name) : [])]);
    const rest = [...new Set([...used, ...strays])].filter(Boolean).map((name) => {
      const own = { ...part(name), blank: "—" };
      const isVessels = AIMS.includes(name) && name !== "hold" && own.item;
      return isVessels ? { ...own, control: "ticks", item: { ...isVessels, choices: vessels } } : own;
    });
    const fields = form.fields(rest, key);
    fields.prepend(side, must);
    return group(fields);
  };
}

/**
 * Only terrain of the user's own has a name and a pattern.
 * @type {Control}
 */
export function patchControl(form, field, key) {
  const isOwn = !form.value([...key, "type"]);
  const parts = (field.fields ?? []).map((part) => ({
    ...part,
    open: false,
    ifGiven: !isOwn && ["name", "pattern"].includes(part.name),
  }));
  const fields = form.fields(parts, key);
  fields.firstElementChild?.addEventListener("change", () => form.render());
  return make("div", { role: "group", "aria-label": field.label }, fields);
}
