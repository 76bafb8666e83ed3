// Shows one picture over the whole screen. It zooms, and a tap on a map points or places a marker.

import { closeOnBack } from "./back.js";
import { openOffer } from "./dialog.js";
import { getDraft, setDraft } from "./drafts.js";
import { sendMove } from "./moves.js";
import { parse, patchChildren } from "./patch.js";
import { Refusal, inWords, request } from "./request.js";
import { toast } from "./toast.js";

const { body } = document;
const viewer = document.getElementById("viewer");
const isShared = body.classList.contains("shared");
const MOST_ZOOM = 10;
let current;
let zoom = 1;
// The picture that opened because it was shown, and so closes when it is put away.
let showing;

const part = (selector) => viewer.querySelector(selector);
const load = (id) => request(`t/${body.dataset.table}/pictures/${id}?screen=${isShared}`);

export async function openPicture(id) {
  current = id;
  try {
    const html = await load(id);
    if (current !== id) return;
    viewer.replaceChildren(parse(html));
  } catch (error) {
    return toast(inWords(error));
  }
  if (!viewer.open) viewer.showModal();
  if (!isShared) closeOnBack(viewer);
  part(".pan").focus();
  zoomTo(1);
}

// Opens a picture that has just been shown to this seat, and keeps an open one up to date.
export async function followPictures(hasMoved, isNewlyPrompted) {
  const { shown, shownAt } = document.querySelector(".stage")?.dataset ?? {};
  if (isNewlyPrompted || (current && current === showing && current !== shown)) viewer.close();
  if (shown && (isShared ? shown !== current : shownAt > (getDraft("last shown") ?? 0))) {
    setDraft("last shown", Number(shownAt));
    return openPicture((showing = shown));
  }
  if (!viewer.open || !hasMoved) return;
  const id = current;
  const html = await load(id).catch((error) => void (error instanceof Refusal && viewer.close()));
  if (!html || id !== current) return;
  patchChildren(viewer, parse(html), (element) => "spare" in element.dataset);
  zoomTo(zoom);
}

// Zooms, keeping the part of the picture at (x, y) on the screen where it is.
function zoomTo(wanted, x, y) {
  const [pan, canvas, image] = [part(".pan"), part(".canvas"), part(".canvas img")];
  const [frame, before] = [pan.getBoundingClientRect(), canvas.getBoundingClientRect()];
  [x, y] = [x ?? frame.x + frame.width / 2, y ?? frame.y + frame.height / 2];
  const shape = image.getAttribute("width") / image.getAttribute("height");
  zoom = Math.min(MOST_ZOOM, Math.max(1, wanted));
  const width = Math.floor(Math.min(frame.width, frame.height * shape) * zoom);
  // The width is set on the dialog itself, which an update doesn't patch.
  viewer.style.setProperty("--width", `${width}px`);
  image.sizes = `${width}px`;
  const after = canvas.getBoundingClientRect();
  pan.scrollBy(
    after.x + ((x - before.x) / before.width) * after.width - x,
    after.y + ((y - before.y) / before.height) * after.height - y,
  );
}

function tapMap({ target, clientX, clientY }) {
  const canvas = part(".canvas");
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const share = (offset, whole) => Math.max(0, Math.min(1000, Math.round((1000 * offset) / whole)));
  const spot = { x: share(clientX - x, width), y: share(clientY - y, height) };
  const [placing, marker] = [part("[data-placing]"), target.closest("[data-marker]")?.dataset.marker];
  if (placing && marker) return openOffer(`mark-map.${current}`, { marker });
  if (placing?.ariaPressed !== "true") return sendMove(`point.${current}`, spot);
  placing.ariaPressed = "false";
  openOffer(`mark-map.${current}`, spot);
}

// A mouse drags the picture. Fingers scroll it, and two of them pinch.
let dragged = 0;
viewer.addEventListener("pointerdown", () => (dragged = 0));
viewer.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY, target }) => {
  if (pointerType !== "mouse" || buttons !== 1 || !target.closest(".pan")) return;
  dragged += Math.abs(movementX) + Math.abs(movementY);
  part(".pan").scrollBy(-movementX, -movementY);
});

let apart;
const distance = ([a, b]) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
viewer.addEventListener("touchstart", ({ touches }) => (apart = touches.length === 2 && distance(touches)));
viewer.addEventListener("touchmove", (event) => {
  const [a, b] = event.touches;
  if (!apart || !b) return;
  if (event.cancelable) event.preventDefault();
  zoomTo((zoom * distance([a, b])) / apart, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
  apart = distance([a, b]);
}, { passive: false });

viewer.addEventListener("wheel", (event) => {
  if (!event.target.closest(".pan")) return;
  event.preventDefault();
  zoomTo(zoom * Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), event.clientX, event.clientY);
}, { passive: false });

viewer.addEventListener("click", async (event) => {
  const { zoom: factor, closeViewer, placing, send } = event.target.dataset;
  if (factor) zoomTo(zoom * factor);
  else if (placing !== undefined) event.target.ariaPressed = event.target.ariaPressed !== "true";
  else if (event.target.closest("[data-map]") && dragged < 6) tapMap(event);
  else if (closeViewer !== undefined) viewer.close();
  else if (send && (await sendMove(send))) {
    viewer.close();
    document.getElementById("dialog").close();
  }
});

viewer.addEventListener("close", () => {
  if (viewer.open) return;
  current = showing = undefined;
  viewer.replaceChildren();
});
addEventListener("resize", () => viewer.open && zoomTo(zoom));
