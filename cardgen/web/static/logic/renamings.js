// Following a card from one reading of the files to the next.
/** @import { GalleryCard } from "../types.js" */

/**
 * A card that was renamed has a new id, but it is the newcomer that stands nearest to where the old one stood.
 * @param {GalleryCard[]} before
 * @param {GalleryCard[]} after
 * @returns {Map<string, string>} Each renamed card's new id, by its old one.
 */
export function renamings(before, after) {
  const [had, has] = [before, after].map((cards) => new Set(cards.map(({ id }) => id)));
  const newcomers = new Set(after.filter(({ id }) => !had.has(id)));
  const gone = before.filter(({ id }) => !has.has(id));
  const found = new Map();
  for (const old of gone) {
    // The file may have been renamed along with it.
    const heirs = [...newcomers].filter(({ file }) => file === old.file || (gone.length === 1 && newcomers.size === 1));
    const [heir] = heirs.sort((one, other) => Math.abs(one.line - old.line) - Math.abs(other.line - old.line));
    if (newcomers.delete(heir)) found.set(old.id, heir.id);
  }
  return found;
}
