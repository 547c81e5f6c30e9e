/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${count === 1 ? noun : plural(noun)}`;

/** @param {string} noun */
const plural = (noun) => `${noun.replace(/([^aeiou])y$/, "$1ie").replace(/(s|x|ch|sh)$/, "$1e")}s`;

/**
 * A kind's name as words.
 * @param {string} kind
 */
export const spoken = (kind) => kind.replaceAll("-", " ");

/**
 * What formulas can call something that has this label.
 * @param {string} label
 */
export const nameFor = (label) => (label.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("_").replace(/^[\d_]+/, "");

const NUMERALS = ["II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];

/**
 * The next of a series that is free, so that Clash II is followed by Clash III.
 * @param {string} name
 * @param {string[]} taken
 */
export function sequelTo(name, taken) {
  const [, stem, last] = /^(.*?)(?: (I[IVX]|III|VI{0,3}|X|[1-9]\d))?$/s.exec(name) ?? [];
  for (let number = Number(last) || NUMERALS.indexOf(last) + 2; ; number++) {
    const next = `${stem.slice(0, 75)} ${NUMERALS[number - 1] ?? number + 1}`;
    if (!taken.includes(next)) return next;
  }
}
