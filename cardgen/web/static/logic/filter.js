// Finding a card however its name is typed: "odins" finds Odin’s Eye, "eole" Éole, and "man o war" Man-O-War.

/** @type {Record<string, string>} Letters that are more than another with an accent. */
const SPELT = { æ: "ae", œ: "oe", ø: "o", ß: "ss", ð: "d", đ: "d", þ: "th", ł: "l", ı: "i" };

/** @param {string} text */
function wordsOf(text) {
  const plain = text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’]/gu, "");
  return plain.replace(/./gu, (letter) => SPELT[letter] ?? letter).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * Whether what was typed lies anywhere in the name, or else each of its words starts one of the card's.
 * @param {string} typed
 * @param {string} name
 * @param {...string} about Such as its game and its kind.
 */
export function matches(typed, name, ...about) {
  const wanted = wordsOf(typed);
  if (!wanted.length) return name.includes(typed.trim());
  const known = [name, ...about].map(wordsOf);
  const starts = known.flatMap((words) => words.map((_, index) => words.slice(index).join("")));
  return known[0].join("").includes(wanted.join("")) || wanted.every((word) => starts.some((it) => it.startsWith(word)));
}
