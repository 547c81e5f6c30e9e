// Dialogs, and the short message that follows an action.
import { explained, Refusal } from "../logic/api.js";
import { button, byId, make, refill, setText, showText } from "./dom.js";

const TOAST_TIME = 10_000; // milliseconds
let toastTimer = 0;

/**
 * Opens a dialog that is gone once it closes. It stays open if `act` is refused, and says why. If `act` needs the
 * user's consent, the main button then gives that.
 * @param {object} options
 * @param {string} options.title
 * @param {(HTMLElement | false)[]} options.body
 * @param {string} [options.action] The main button's words.
 * @param {(agreed: boolean) => unknown} [options.act] Gives false to keep the dialog open.
 * @param {boolean} [options.isWide]
 */
export function openDialog({ title, body, action, act, isWide }) {
  const refusal = make("p", { class: "remark error", role: "alert", hidden: true });
  const submit = make("button", { class: "primary", hidden: !action }, action);
  const form = make(
    "form",
    {},
    make("div", "band", make("div", "heading", make("h2", { id: "dialog-title" }, title))),
    make("div", { class: "body", tabindex: isWide ? 0 : null }, body),
    make(
      "div",
      "foot",
      refusal,
      button(action ? "Cancel" : "Close", () => dialog.close()),
      submit,
    ),
  );
  /** @type {HTMLDialogElement} */
  const dialog = make("dialog", { class: isWide ? "wide" : null, "aria-labelledby": "dialog-title" }, form);
  let agreed = false;
  /** @param {boolean} isAsking */
  const askConsent = (isAsking) => {
    if (isAsking === agreed) return;
    agreed = isAsking;
    const words = (submit.textContent ?? "").replace(/ anyway$/, "");
    setText(submit, isAsking ? `${words} anyway` : words);
    refusal.className = `remark ${isAsking ? "warning" : "error"}`;
    refusal.hidden = !isAsking;
  };
  /** @param {() => unknown} work */
  const attempt = async (work) => {
    if (submit.ariaBusy) return;
    submit.ariaBusy = "true";
    showText(refusal, "");
    try {
      if ((await work()) !== false) dialog.close();
      askConsent(false);
    } catch (error) {
      askConsent(error instanceof Refusal && error.needsConsent);
      showText(refusal, explained(error));
    } finally {
      submit.ariaBusy = null;
    }
  };
  // The second half of a double click must not answer a question that the first half raised.
  submit.onclick = (event) => event.detail <= 1;
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => act?.(agreed));
  };
  // Consent is to what was asked, and not to another name.
  form.addEventListener("input", () => askConsent(false));
  dialog.onclose = () => dialog.remove();
  // A second click, while the first was being answered, must not stack two.
  for (const other of document.querySelectorAll("dialog")) other.close();
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, submit, attempt };
}

/**
 * @param {string} words
 * @param {HTMLElement} [offer] A button.
 */
export function toast(words, offer) {
  const holder = byId("toast");
  refill(holder, make("p", {}, words, offer));
  if (offer) offer.addEventListener("click", () => refill(holder));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => refill(holder), TOAST_TIME);
}

/**
 * Does something that has no dialog of its own, and asks first if it needs the user's consent.
 * @param {string} title
 * @param {string} action
 * @param {(agreed: boolean) => unknown} work
 */
export async function withConsent(title, action, work) {
  try {
    await work(false);
  } catch (error) {
    if (error instanceof Refusal && error.needsConsent) {
      const body = [make("p", "remark warning", error.message)];
      openDialog({ title, body, action: `${action} anyway`, act: () => work(true) });
    } else toast(explained(error));
  }
}

/**
 * Does something, and says so if it is refused.
 * @param {() => unknown} action
 */
export async function orToast(action) {
  try {
    await action();
  } catch (error) {
    toast(explained(error));
  }
}
