// Fetched rather than linked, so that a refusal can be explained in the page.
import { showText } from "./dom.js";

export async function download(url, button, notice) {
  // Not `disabled`, which would take the keyboard's place away.
  if (button.getAttribute("aria-busy")) return;
  const label = button.textContent;
  button.setAttribute("aria-busy", "true");
  button.textContent = "Making the PDF…";
  showText(notice, "");
  try {
    const reply = await fetch(url);
    if (reply.ok) {
      save(await reply.blob(), decodeURIComponent(reply.headers.get("Content-Disposition").split("''")[1]));
    } else {
      const [{ place, message }] = await reply.json();
      showText(notice, `No PDF was made. Mend this first: ${place ? `${place}: ` : ""}${message}`);
    }
  } catch {
    showText(notice, "No PDF was made. Is the preview still running?");
  }
  button.removeAttribute("aria-busy");
  button.textContent = label;
}

function save(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
