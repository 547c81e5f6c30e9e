// What the server sends and takes.
/** @import { Problem, Stat } from "./gallery/types.js" */

/** @typedef {(string | number)[]} Key */
/** @typedef {Record<string, any>} Values As written: each single value is text, or a switch. */

/**
 * @typedef {object} Edit See edits.py.
 * @property {"set" | "remove" | "insert" | "move"} op
 * @property {Key} key
 * @property {any} [value]
 * @property {string} [earlier]
 */

/** @typedef {{value: string, label: string, key?: string}} Choice */
/** @typedef {{name: string, places: (Values | null)[][]}} PlanLayout */

/**
 * @typedef {object} Field See forms.py.
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {string} control
 * @property {boolean} required
 * @property {any} default
 * @property {number} step
 * @property {number} [min]
 * @property {number} [max]
 * @property {string} [range] Its least and most in words, where those are worth stating.
 * @property {number} [minlength]
 * @property {number} [maxlength]
 * @property {Choice[]} [choices]
 * @property {string} [blank] What it means to make no choice.
 * @property {boolean} [open] Text other than its choices is welcome too.
 * @property {Record<string, string>} [colors]
 * @property {Field} [item]
 * @property {string} [noun] What one item is called.
 * @property {Field[]} [fields]
 * @property {Field} [others] For rows that the user names.
 * @property {boolean} [optional]
 * @property {boolean} [switched] `true` stands for it with nothing given.
 * @property {boolean} [ifGiven]
 * @property {string[]} [upFront]
 * @property {PlanLayout} [plan]
 * @property {string} [standing]
 * @property {string} [section]
 */

/** @typedef {{title: string, fields: Field[], folded: boolean}} Section */

/**
 * @typedef {object} Note See field_notes.py.
 * @property {Key} key
 * @property {"error" | "warning" | "guess"} severity
 * @property {string} message
 * @property {string} hint
 * @property {{label: string, edit?: Edit, act?: () => void}[]} mends
 */

/** @typedef {{key: string, labels: {x: number, y: number, size: number, text: string, style: string}[]}} Plan */

/**
 * @typedef {object} DrawnCard
 * @property {string} name
 * @property {string} key
 * @property {number} faces
 * @property {"small" | "medium"} size
 * @property {number | null} points
 * @property {{value: string, caption: string}[]} figures
 * @property {Stat[]} working
 * @property {Plan | null} plan
 * @property {number} artShape
 */

/**
 * @typedef {object} Force A fleet, or a scenario's side.
 * @property {string} name
 * @property {string} color
 * @property {number | null} points
 * @property {number | null} limit
 * @property {{name: string, key: string, points: number | null}[]} vessels
 */

/**
 * @typedef {object} Battle
 * @property {Force[]} sides
 * @property {number} columns
 * @property {number} rows
 * @property {Record<string, string>} terrain By the hex's number.
 * @property {string[][]} starts For each side, its hexes.
 */

/** @typedef {{notes: Note[], card?: DrawnCard, fleet?: Force, battle?: Battle}} Trial */
/** @typedef {{file: string, index: number, name: string}} Address */
/** @typedef {{file: string, index: number, among: number, version: string, values: Values, text: string}} Saved */
/** @typedef {{id: string, saved: Saved, edits: Edit[]}} UnsavedForm */
/** @typedef {Saved & {game: string, kind: string, sections: Section[], unsaved: UnsavedForm[]}} Opened */
/** @typedef {{id: string, name: string, kind: string, deleted: string}} Trashed */

/**
 * @typedef {object} Summary See shelf.py.
 * @property {string} name
 * @property {string} game
 * @property {string} kind
 * @property {string} [key] For a card's pictures.
 * @property {string[]} [keys] For those of some cards in a fleet or a scenario.
 * @property {number | null} [points]
 * @property {string} [about]
 */

/** @typedef {Summary & Address & {place: string, isEditable: boolean, hasErrors: boolean, isOverLimit: boolean}} Entry */
/** @typedef {{name: string, title: string, hasOdds: boolean, kinds: {name: string, isCard: boolean}[]}} Game */

/**
 * @typedef {object} Project See shelf.py.
 * @property {string} title
 * @property {number} edition
 * @property {number} latestEdition
 * @property {string} settingsFile
 * @property {Game[]} games
 * @property {Entry[]} entries
 * @property {Problem[]} problems Those that no form can show.
 */

/** @typedef {{name: string, changes: {field: string, old: string, new: string}[]}} Changes */
/** @typedef {{cards: Changes[], problems: (Problem & {form?: Address})[], tables?: Changes[]}} Effects */

/**
 * @typedef {object} Product See print_shop.py.
 * @property {string} name
 * @property {string} title
 * @property {string} about
 * @property {"cards" | "battles" | ""} chooses
 * @property {string} verb
 * @property {boolean} needsEarlier
 * @property {Field[]} fields
 */

/**
 * @typedef {object} Catalogue
 * @property {Product[]} products
 * @property {string[]} settings The options that a project can keep as its usual ones.
 * @property {Record<string, string[]>} unusedByLayout
 * @property {Record<string, number>} units The size of each, in points.
 */

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {HTMLElement} element
 * @property {() => unknown} [refresh] Some file has changed.
 * @property {import("./logic/edit_buffer.js").Draft} [draft]
 */

export {};
