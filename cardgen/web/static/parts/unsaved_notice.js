// Points, odds and printouts are made from the files, so they say which forms hold changes that the files lack.
/** @import { EditBuffer } from "../logic/edit_buffer.js" */
import { linkTo, linkToForm, session } from "../logic/session.js";
import { make, refill } from "./dom.js";

const SETTINGS = /(^|[/\\])cardgen\.ya?ml$/i;

/** @type {WeakMap<Element, EditBuffer | undefined>} */
const openForms = new WeakMap();

/**
 * It keeps itself up to date. Any card may be part of another, or of a fleet, so all are named.
 * @param {EditBuffer} [open] The form on the screen, which speaks for itself.
 */
export function unsavedNotice(open) {
  const notice = make("div", "unsaved");
  openForms.set(notice, open);
  show(notice);
  return notice;
}

/** @param {Element} notice */
function show(notice) {
  const open = openForms.get(notice)?.address;
  const links = session.unsaved
    .filter(({ file, name }) => file !== open?.file || name !== open.name)
    .map(({ file, name }) =>
      SETTINGS.test(file)
        ? make("a", { href: linkTo("rules") }, "House rules")
        : make("a", { href: linkToForm({ file, index: 0, name }) }, name || file),
    )
    .sort((first, second) => first.text.localeCompare(second.text));
  const listed = links.flatMap((link, index) => (index ? [", ", link] : [link]));
  const lead = make("b", {}, "Changes that are not saved are left out.");
  refill(notice, links.length && make("p", "remark warning", lead, " They are in ", listed, "."));
}

session.addEventListener("unsaved", () => document.querySelectorAll(".unsaved").forEach(show));
