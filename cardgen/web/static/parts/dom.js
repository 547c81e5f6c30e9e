// Building and updating elements. Whatever users wrote reaches the page as text nodes, never as markup.

/** @typedef {Node | string | false | null | undefined | 0} Child */
/** @typedef {Partial<GlobalEventHandlers> & Record<string, unknown>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes] Text alone is the class.
 * @param {...(Child | Child[])} children
 */
export function make(tag, attributes = {}, ...children) {
  return withContent(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes | string} [attributes]
 * @param {...(Child | Child[])} children
 */
export function draw(tag, attributes = {}, ...children) {
  return withContent(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Element} holder
 * @param {...(Child | Child[])} children
 */
export function refill(holder, ...children) {
  holder.replaceChildren(...children.flat().flatMap((child) => child || []));
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes | string} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return make(
    "button",
    { type: "button", onclick, ...(typeof attributes === "string" ? { class: attributes } : attributes) },
    label,
  );
}

/**
 * For a button that removes something. The second half of a double click would land on whatever has taken its place.
 * @param {() => unknown} act
 */
export const once = (act) => (/** @type {MouseEvent} */ event) => event.detail > 1 || act();

/**
 * The page's policy forbids `style` attributes, but not this.
 * @template {HTMLElement | SVGElement} Styled
 * @param {Styled} element
 * @param {Record<string, string | number>} properties
 */
export function styled(element, properties) {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, String(value));
  return element;
}

/**
 * Rebuilds part of the page, and leaves the keyboard where it was.
 * @param {() => void} rebuild
 */
export function keepingFocus(rebuild) {
  const before = document.activeElement;
  rebuild();
  const after = before?.id && !before.isConnected ? document.getElementById(before.id) : null;
  after?.focus({ preventScroll: true });
  if (isTextBox(before) && isTextBox(after)) {
    // A space that has just been typed is not saved until a word follows it.
    if (before.value.trim() === after.value) after.value = before.value;
    after.setSelectionRange(before.selectionStart, before.selectionEnd, before.selectionDirection ?? "none");
    after.scrollTo(before.scrollLeft, before.scrollTop);
  }
}

/**
 * @param {unknown} element
 * @returns {element is HTMLInputElement | HTMLTextAreaElement}
 */
export const isTextBox = (element) =>
  element instanceof Element && element.matches("textarea, input:not([type]), [type=search]");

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
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes | string} attributes
 * @param {(Child | Child[])[]} children
 */
function withContent(element, attributes, children) {
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (name.startsWith("aria-") ? value != null : value != null && value !== false) {
      element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
    }
  }
  refill(element, ...children);
  return element;
}
