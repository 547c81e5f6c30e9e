// Elements with their attributes and handlers. As in dom.js, users' words only ever become text nodes.

/** @typedef {Node | string | false | null | undefined | 0} Child */
/** @typedef {Partial<GlobalEventHandlers> & Record<string, unknown>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes | string} [attributes] Text alone is the class.
 * @param {...(Child | Child[])} children
 */
export function make(tag, attributes = {}, ...children) {
  return dressed(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes | string} [attributes]
 * @param {...(Child | Child[])} children
 */
export function draw(tag, attributes = {}, ...children) {
  return dressed(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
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

/** @param {string} text */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes | string} attributes
 * @param {(Child | Child[])[]} children
 */
function dressed(element, attributes, children) {
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (name.startsWith("aria-") ? value != null : value != null && value !== false) {
      element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
    }
  }
  refill(element, ...children);
  return element;
}
