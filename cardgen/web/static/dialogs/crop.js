// Choosing the part of a picture that fills the card's window.
import { checkSize, Refusal } from "../logic/api.js";
import { openDialog } from "../parts/dialog.js";
import { make, styled } from "../parts/dom.js";

/** @typedef {{left: number, top: number, right: number, bottom: number}} Crop In shares of the picture. */
/** @typedef {{fit: "cover" | "contain" | null, focus: number[] | null, zoom: number}} Framing */

const SHOWN = 1200; // pixels along the longer side
const MOST_ZOOM = 5;

/**
 * @param {Blob} file
 * @param {number} shape The window's width over its height.
 * @param {Partial<Framing>} now
 * @param {(framing: Framing) => unknown} use
 */
export async function chooseCrop(file, shape, now, use) {
  checkSize(file);
  const canvas = await drawn(file);
  const ratio = canvas.width / canvas.height;
  const centre = { x: now.focus?.[0] ?? 0.5, y: now.focus?.[1] ?? 0.5 };
  const zoom = make("input", { type: "range", id: "zoom", min: 1, max: MOST_ZOOM, step: 0.05, value: now.zoom ?? 1 });
  const whole = make("input", { type: "checkbox", role: "switch", checked: now.fit === "contain" });
  const frame = make("div", {
    class: "frame",
    tabindex: 0,
    role: "application",
    "aria-label": "The crop. Arrow keys move it.",
  });
  const stage = styled(make("div", "stage", canvas, frame), { "--ratio": ratio });

  /** @returns {Crop} */
  const crop = () => {
    if (whole.checked) return { left: 0, top: 0, right: 1, bottom: 1 };
    const [width, height] = [Math.min(1, shape / ratio), Math.min(1, ratio / shape)].map(
      (side) => side / zoom.valueAsNumber,
    );
    centre.x = Math.min(1 - width / 2, Math.max(width / 2, centre.x));
    centre.y = Math.min(1 - height / 2, Math.max(height / 2, centre.y));
    const [left, top] = [Math.max(0, centre.x - width / 2), Math.max(0, centre.y - height / 2)];
    return { left, top, right: Math.min(1, left + width), bottom: Math.min(1, top + height) };
  };
  /** @type {(across?: number, down?: number) => void} */
  const move = (across = 0, down = 0) => {
    centre.x += across;
    centre.y += down;
    zoom.disabled = whole.checked;
    const { left, top, right, bottom } = crop();
    styled(frame, { inset: [top, 1 - right, 1 - bottom, left].map((share) => `${100 * share}%`).join(" ") });
  };

  /** @returns {Framing} */
  const framing = () => {
    if (whole.checked) return { fit: "contain", focus: null, zoom: 1 };
    return { fit: "cover", focus: [centre.x, centre.y], zoom: zoom.valueAsNumber };
  };

  stage.onpointerdown = (down) => {
    // A second finger would make the frame leap between the two.
    if (!down.isPrimary) return;
    const box = stage.getBoundingClientRect();
    if (down.target !== frame) move((down.x - box.x) / box.width - centre.x, (down.y - box.y) / box.height - centre.y);
    let last = down;
    stage.setPointerCapture(down.pointerId);
    stage.onpointermove = (next) => {
      if (next.pointerId !== down.pointerId) return;
      move((next.x - last.x) / box.width, (next.y - last.y) / box.height);
      last = next;
    };
  };
  stage.onpointerup = stage.onpointercancel = ({ isPrimary }) => isPrimary && (stage.onpointermove = null);
  // Chromium would take a quick drag for a fling, and the next tap only for stopping it.
  stage.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  frame.onkeydown = (event) => {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!way) return;
    event.preventDefault();
    move(...way.map((sign) => sign * 0.02));
  };
  zoom.oninput = whole.onchange = () => move();
  move();
  const settings = make(
    "div",
    "cropping",
    make("label", { for: "zoom" }, "Zoom"),
    zoom,
    make("label", "toggle", whole, "Keep it whole"),
  );
  const advice = make("p", "help", "Drag the frame over the part that you want on the card.");
  openDialog({
    title: "Choose the crop",
    body: [stage, advice, settings],
    action: "Use this picture",
    act: () => use(framing()),
  });
}

/** @param {Blob} file */
async function drawn(file) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw Refusal.of(
      415,
      `this file is damaged, or is not a PNG, JPEG, WebP or GIF picture`,
      "Save it in one of those formats.",
    );
  });
  const scale = SHOWN / Math.max(bitmap.width, bitmap.height);
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = make("canvas", { width, height, role: "img", "aria-label": "Your picture" });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas;
}
