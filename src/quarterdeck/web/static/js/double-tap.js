// Makes a double tap act once, on every button and switch. The second tap is ignored, whether it
// lands on the same control or on whatever the first tap has just put in its place.

import { afterPaint } from "./after-paint.js";

// Two taps count as a double tap if they come within this many milliseconds.
const SOON = 500;
const CONTROLS = "button, [role=switch]";
// These controls are meant to be tapped repeatedly.
const REPEATING = "[data-step], [data-face], [data-repeats]";
const STORED_AS = "quarterdeck-last-tap";
// An invisible element that absorbs the second tap when a new control appears under the finger.
const cover = Object.assign(document.createElement("div"), { className: "tap-cover" });
// Finding what is under the finger is slow, so it is done only when the page has changed or scrolled.
const checkCover = () => afterPaint(keepCover);
const changes = new MutationObserver(checkCover);
let first = null;
let timer;

const isSoon = () => first && Math.abs(Date.now() - first.at) <= SOON;

// A tap on the dialog element is a tap on its backdrop, which closes it, so it counts as a control.
function controlAt(element) {
  if (element?.matches("dialog")) return element;
  return element?.closest(CONTROLS) ?? element?.closest("label.toggle")?.control;
}

// Whether this is the control that was first tapped, even if it has been redrawn. After a pointer
// tap, a new prompt's button counts as different, and the cover guards it. After a key press it
// counts as the same, because the focus moves on to it and no cover can help.
function isSameControl(control) {
  if (!first.control || control?.textContent !== first.label) return false;
  if (control === first.control) return true;
  return !first.control.isConnected && !(first.place && control.closest(".prompt"));
}

function keepCover() {
  const under = isSoon() && first.place && document.elementsFromPoint(...first.place).find((each) => each !== cover);
  if (!under || isSameControl(controlAt(under))) cover.remove();
  else {
    const top = under.closest("dialog[open]") ?? document.body;
    if (cover.parentElement !== top) top.append(cover);
    Object.assign(cover.style, { left: `${first.place[0]}px`, top: `${first.place[1]}px` });
  }
  // The cover's own changes need no check.
  changes.takeRecords();
}

// Remembers a tap as the first of two or, given null, ends the wait for a second.
function setFirst(tap) {
  first = tap;
  clearTimeout(timer);
  changes.disconnect();
  cover.remove();
  if (!isSoon() || !first.place) return;
  changes.observe(document.body, { attributes: true, characterData: true, childList: true, subtree: true });
  timer = setTimeout(setFirst, first.at + SOON - Date.now(), null);
}

// A tap can come between a change to the page and the check that follows it.
function isCovered({ detail, clientX, clientY }) {
  if (!detail || !isSoon()) return false;
  keepCover();
  return document.elementFromPoint(clientX, clientY) === cover;
}

addEventListener("pointerdown", keepCover, { capture: true });
addEventListener("scroll", () => isSoon() && checkCover(), { capture: true });

addEventListener("click", (event) => {
  const { target } = event;
  // A label passes its click on to its switch, where it is counted.
  const control = target.matches("dialog") ? target : target.closest(CONTROLS);
  if (target === cover || (isSoon() && isSameControl(control)) || isCovered(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (control?.matches(REPEATING) || (control?.matches("[role=switch]") && !event.detail)) {
    setFirst(null);
  } else if (control) {
    // A click that comes from the keyboard has no position.
    const place = event.detail ? [event.clientX, event.clientY] : null;
    setFirst({ control, label: control.textContent, at: Date.now(), place });
  }
}, { capture: true });

// If a field is changed between two taps, both taps are deliberate.
addEventListener("input", ({ isTrusted, target }) => {
  if (isTrusted && target !== first?.control) setFirst(null);
}, { capture: true });

// A key that is held down doesn't press a button over and over.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && !event.target.matches(`textarea, ${REPEATING}`)) event.preventDefault();
}, { capture: true });

// Carry the first tap over to the next page, which it may have opened. Storage can be refused.
try {
  setFirst(JSON.parse(sessionStorage.getItem(STORED_AS)));
  addEventListener("pagehide", () => sessionStorage.setItem(STORED_AS, JSON.stringify(first && { at: first.at, place: first.place })));
  keepCover();
} catch {}
