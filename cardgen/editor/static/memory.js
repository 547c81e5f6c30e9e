// What the browser keeps: the secret, and forms that could not be saved yet.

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
