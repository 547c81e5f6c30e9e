// Small helpers. Whatever users wrote reaches the page as text nodes, never as markup.

/** @param {string} id */
export const byId = (id) => within(document, `#${id}`);

/**
 * An element that must be there.
 * @param {ParentNode} holder
 * @param {string} selector
 */
export function within(holder, selector) {
  const found = holder.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * Leaves unchanged text alone, so that a selection survives and screen readers do not repeat it.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {HTMLElement} target
 * @param {string} text
 */
export function showText(target, text) {
  setText(target, text);
  target.hidden = !text;
}

/** @type {WeakMap<Element, string>} */
const sources = new WeakMap();

/**
 * Fills a list from data, unless it already shows just that.
 * @template Item
 * @param {Element} list
 * @param {readonly Item[]} items
 * @param {(item: Item, index: number) => Node} build
 */
export function fill(list, items, build) {
  const source = JSON.stringify(items);
  if (sources.get(list) !== source) list.replaceChildren(...items.map(build));
  sources.set(list, source);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
