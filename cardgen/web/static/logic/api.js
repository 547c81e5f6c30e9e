// Asking the server. Each run of the editor has a secret, which comes in the address that cardgen opens.
/** @import { Actions, ProblemView } from "../types.js" */
import { recall, remember } from "./storage.js";
import { sentence } from "./words.js";

const MOST_BYTES = 20 * 1024 * 1024;
let secret = "";

export class Refusal extends Error {
  /**
   * @param {number} status 0 if the server did not answer.
   * @param {ProblemView[]} problems
   */
  constructor(status, problems) {
    const [{ place, message, hint }] = problems;
    super(`${place ? `${place}: ${message}` : sentence(message)}. ${hint}`.trim());
    this.status = status;
    this.problems = problems;
  }

  /**
   * @param {number} status
   * @param {string} message
   */
  static of(status, message, hint = "") {
    return new Refusal(status, [{ file: "", place: "", severity: "error", message, hint }]);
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
 * @template {keyof Actions} Name
 * @param {Name} action One of those in server/actions.py.
 * @param {Actions[Name]["request"]} [request]
 * @param {Blob} [file]
 * @returns {Promise<Actions[Name]["reply"]>}
 */
export async function ask(action, request, file) {
  if (file) checkSize(file);
  const line = JSON.stringify(request ?? {});
  const body = file ? new Blob([line, "\n", file]) : line;
  const headers = { "X-Cardgen-Secret": recall("secret") ?? secret };
  const reply = await fetch(`/api/${action}`, { method: "POST", headers, body }).catch(() => null);
  const answer = await reply?.json().catch(() => null);
  if (!reply || !answer) throw Refusal.of(0, "there was no answer from cardgen", "Is it still running?");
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
