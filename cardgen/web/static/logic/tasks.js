// Following long work on the server, such as printing.
import { ask } from "./api.js";

const EVERY = 150; // milliseconds

/** @typedef {{id: string, report: any, file?: string}} Finished */

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/**
 * @param {string} id
 * @param {AbortSignal} [signal] Stops the work, and then nothing is given.
 * @param {(done: number, total: number) => void} [progress]
 * @returns {Promise<Finished | null>}
 */
export async function followTask(id, signal, progress) {
  for (;;) {
    const cancel = signal?.aborted;
    const { done, total, report, file } = await ask("task", { id, cancel });
    if (cancel) return null;
    if (report) return { id, report, file };
    if (total) progress?.(done, total);
    await pause(EVERY);
  }
}
