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
