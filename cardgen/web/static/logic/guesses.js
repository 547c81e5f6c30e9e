// What was guessed in making a card from a stat block. Each stays at its field until the user has looked at it.
/** @import { Guess, ShownNote } from "../types.js" */
/** @import { EditBuffer } from "./edit_buffer.js" */
import { session } from "./session.js";
import { recall, remember } from "./storage.js";
import { sentence } from "./words.js";

/** @param {string} file */
const slotOf = (file) => `guesses:${session.folder}:${file}`;

/**
 * @param {string} file
 * @param {Guess[]} guesses
 */
export function keepGuesses(file, guesses) {
  remember(slotOf(file), guesses.length ? guesses : null);
}

/**
 * @param {string} file
 * @returns {Guess[]}
 */
export const guessesIn = (file) => recall(slotOf(file)) ?? [];

/**
 * @param {EditBuffer} buffer
 * @param {() => void} onSettled
 * @returns {ShownNote[]}
 */
export function guessesFor({ address: { file }, edits }, onSettled) {
  // To change a field is to have looked at it.
  const open = guessesIn(file).filter(({ key }) => !edits.some((edit) => String(edit.key) === String(key)));
  keepGuesses(file, open);
  return open.map(({ key, words }) => {
    const act = () => {
      keepGuesses(
        file,
        guessesIn(file).filter((guess) => guess.words !== words),
      );
      onSettled();
    };
    return {
      key,
      severity: "guess",
      message: "Check this.",
      hint: sentence(words),
      mends: [{ label: "It is right", act }],
    };
  });
}
