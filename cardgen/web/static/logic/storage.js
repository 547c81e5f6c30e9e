// What the browser keeps: the secret, and unsaved forms on their way to the server.

/**
 * @param {string} name
 * @returns {any}
 */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`cardgen:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null forgets it.
 * @returns {boolean} False where the browser keeps nothing, or is full.
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`cardgen:${name}`);
    else localStorage.setItem(`cardgen:${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * The names that begin so.
 * @param {string} start
 */
export function remembered(start) {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(`cardgen:${start}`));
    return names.map((name) => name.slice("cardgen:".length));
  } catch {
    return [];
  }
}

/**
 * Keeps a word for this tab alone, through a reload.
 * @param {string} name
 * @param {string} word
 * @returns {string | null} The word that it replaces.
 */
export function tabsOwn(name, word) {
  try {
    const old = sessionStorage.getItem(`cardgen:${name}`);
    sessionStorage.setItem(`cardgen:${name}`, word);
    return old;
  } catch {
    return null;
  }
}
