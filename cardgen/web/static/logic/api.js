// Asking the server. Each run has a secret, which comes in the address that cardgen opens.
/** @import { Problem } from "../gallery/types.js" */
import { recall, remember } from "./storage.js";

const MOST_BYTES = 20 * 1024 * 1024;
let secret = "";

export class Refusal extends Error {
  /**
   * @param {number} status 0 if the server did not answer.
   * @param {Problem[]} problems
   */
  constructor(status, problems) {
    const [{ place, message, hint }] = problems;
    super(`${place ? `${place}: ${message}` : message.charAt(0).toUpperCase() + message.slice(1)}. ${hint}`.trim());
    this.status = status;
    this.problems = problems;
  }

  /**
   * @param {number} status
   * @param {string} message
   */
  static of(status, message, hint = "") {
    return new Refusal(status, [{ file: "", place: "", severity: "error", message, hint, advice: "", claim: null }]);
  }

  get isConflict() {
    return this.status === 409;
  }

  // The same request succeeds once it says that the user has agreed.
  get needsConsent() {
    return this.status === 428;
  }

  get isLost() {
    return this.status === 0 || this.status === 403;
  }
}

// It is kept where older tabs find it too, and taken out of the address so that it is not bookmarked or shared.
export function takeSecret() {
  const found = /^#secret=([\w-]+)$/.exec(location.hash);
  if (!found) return;
  secret = found[1];
  remember("secret", secret);
  history.replaceState(null, "", "/");
}

/**
 * @param {string} action One of those in routes.py.
 * @param {object} [request]
 * @param {Blob} [file]
 * @returns {Promise<any>}
 */
export async function ask(action, request = {}, file) {
  if (file) checkSize(file);
  const body = file ? new Blob([JSON.stringify(request), "\n", file]) : JSON.stringify(request);
  const headers = { "X-Cardgen-Secret": recall("secret") ?? secret };
  const reply = await fetch(`/api/${action}`, { method: "POST", headers, body }).catch(() => null);
  const answer = await reply?.json().catch(() => null);
  if (!reply || !answer) throw Refusal.of(0, "the editor did not answer", "Is it still running?");
  if (!reply.ok) throw new Refusal(reply.status, answer);
  return answer;
}

/** @param {Blob} file */
export function checkSize(file) {
  if (file.size > MOST_BYTES) throw Refusal.of(413, "this file is over the limit of 20 MB", "Use a smaller one.");
}

/**
 * Words for a refusal. Any other error is a fault of the page's, and is thrown on.
 * @param {unknown} error
 */
export function explained(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
