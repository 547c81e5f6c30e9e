// Small helpers. Whatever users wrote reaches the page as text nodes, never as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), className ? { className } : {});
  made.append(...children);
  return made;
}

// Leaves unchanged text alone, so that a selection survives and screen readers do not repeat it.
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

export function showText(target, text) {
  setText(target, text);
  target.hidden = !text;
}

const sources = new WeakMap();

// Fills a list from data, unless it already shows just that.
export function fill(list, items, build) {
  const source = JSON.stringify(items);
  if (sources.get(list) !== source) list.replaceChildren(...items.map(build));
  sources.set(list, source);
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
