// What the server sends: see views.py.

/**
 * @typedef {object} Problem
 * @property {string} file
 * @property {string} place
 * @property {"error" | "warning"} severity
 * @property {string} message
 * @property {string} hint
 * @property {string} advice How to mend a failed claim, whose hint is the working.
 * @property {{stat: string, row: string, claimed: string} | null} claim
 */

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} name
 * @property {string} game
 * @property {string} kind
 * @property {string} subtitle
 * @property {number} copies
 * @property {string} file
 * @property {number} line
 * @property {string} place
 * @property {"current" | "drawing" | "out-of-date" | "problem"} status
 * @property {string} key Changes whenever its pictures do.
 * @property {number} faces
 * @property {number[]} problems Its own, by their places among the deck's.
 */

/**
 * @typedef {object} Deck
 * @property {string} version
 * @property {boolean} loaded
 * @property {string} title
 * @property {boolean} bundled
 * @property {Card[]} cards
 * @property {Problem[]} problems
 * @property {Run} run
 */

/** @typedef {{command: string, folder: string}} Run */

/** @typedef {{heads: string[], rows: string[][]}} Table */

/**
 * @typedef {object} Stat
 * @property {string} name
 * @property {string} title
 * @property {string} figure
 * @property {Table | null} table
 * @property {string[]} sentences
 * @property {string} standing
 * @property {string} source
 */

export {};
