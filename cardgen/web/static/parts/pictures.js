// Small pictures, fetched as they come into view. They go two at a time: a browser has only six connections to the
// server, and an edit must never wait for one.
import { make } from "./dom.js";

const AT_ONCE = 2;
/** @type {Set<Element>} */
const waiting = new Set();
/** @type {Set<string>} */
const fetched = new Set();
let fetching = 0;

const observer = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) waiting[isIntersecting ? "add" : "delete"](target);
    fetchMore();
  },
  { rootMargin: "200px" },
);

/** @param {string} key A card's, whose front is shown, or a drawing's. */
export function picture(key) {
  const address = `/faces/${key}/small/0.jpg`;
  const holder = make("span", { class: "picture", "data-address": address });
  if (fetched.has(address)) holder.append(make("img", { src: address, alt: "", decoding: "sync" }));
  else observer.observe(holder);
  return holder;
}

function fetchMore() {
  for (const holder of waiting) {
    if (fetching >= AT_ONCE) return;
    waiting.delete(holder);
    observer.unobserve(holder);
    if (holder.isConnected) show(holder);
  }
}

/** @param {Element} holder */
async function show(holder) {
  const address = holder.getAttribute("data-address") ?? "";
  const image = make("img", { src: address, alt: "" });
  fetching += 1;
  if (
    await image.decode().then(
      () => true,
      () => false,
    )
  ) {
    fetched.add(address);
    holder.replaceChildren(image);
  }
  fetching -= 1;
  fetchMore();
}
