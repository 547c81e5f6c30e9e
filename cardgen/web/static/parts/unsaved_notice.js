// Points, odds and printouts are made from the files, so they say which forms hold changes that the files lack.
/** @import { UnsavedPlace } from "../types.js" */
import { linkTo, linkToForm, session } from "../logic/session.js";
import { make, refill } from "./dom.js";

const SETTINGS = /(^|[/\\])cardgen\.ya?ml$/i;

/** @type {WeakMap<Element, {address: UnsavedPlace} | undefined>} */
const openForms = new WeakMap();

/**
 * It keeps itself up to date. Any card may be part of another, or of a fleet, so all are named.
 * @param {{address: UnsavedPlace}} [open] The form on the screen, which speaks for itself.
 */
export function unsavedNotice(open) {
  const notice = make("div", "unsaved");
  openForms.set(notice, open);
  show(notice);
  return notice;
}

/** @param {UnsavedPlace} place */
function linkFor({ file, name }) {
  if (!file) return make("a", { href: linkTo("after", { name }) }, `The results of ${name}`);
  if (SETTINGS.test(file)) return make("a", { href: linkTo("rules") }, "House rules");
  return make("a", { href: linkToForm({ file, index: 0, name }) }, name || file);
}

/** @param {Element} notice */
function show(notice) {
  const open = openForms.get(notice)?.address;
  const links = session.unsaved
    .filter(({ file, name }) => file !== open?.file || name !== open.name)
    .map(linkFor)
    .sort((first, second) => first.text.localeCompare(second.text));
  const listed = links.flatMap((link, index) => (index ? [", ", link] : [link]));
  const lead = make("b", {}, "Changes that are not saved are left out.");
  refill(notice, links.length && make("p", "remark warning", lead, " They are in ", listed, "."));
}

session.addEventListener("unsaved", () => document.querySelectorAll(".unsaved").forEach(show));
