// A double tap acts once, on every button. Its second half does nothing, whether it lands on the
// same button or on whatever the first half has just put in its place.

// A second tap is part of the first if it comes within so many milliseconds.
const SOON = 500;
// These are meant to be tapped in a run.
const REPEATING = "[data-step], [data-face], [data-repeats]";
// It lies under the finger when something new has arrived there, and takes the second tap.
const cover = Object.assign(document.createElement("div"), { className: "tap-cover" });
let first = null;

// The page may have drawn the button anew since. A new prompt's is another, even if it reads the
// same, and the cover guards it. The keyboard's focus moves on to it, though, and needs this guard.
function isSameButton(button) {
  if (button?.textContent !== first.label) return false;
  return button === first.button || !(first.button.isConnected || (first.place && button.closest(".prompt")));
}

function isCoverNeeded() {
  const under = document.elementsFromPoint(...first.place).find((each) => each !== cover);
  return !isSameButton(under?.closest("button"));
}

function keepCover() {
  if (!first?.place || performance.now() - first.at > SOON) return cover.remove();
  if (isCoverNeeded()) {
    const top = document.querySelector("dialog[open]") ?? document.body;
    if (cover.parentElement !== top) top.append(cover);
    Object.assign(cover.style, { left: `${first.place[0]}px`, top: `${first.place[1]}px` });
  } else cover.remove();
  requestAnimationFrame(keepCover);
}

addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const soon = first && performance.now() - first.at <= SOON;
  if (event.target === cover || (soon && isSameButton(button))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (button && !button.matches(REPEATING)) {
    // A click that comes from the keyboard has no place.
    const place = event.detail ? [event.clientX, event.clientY] : null;
    first = { button, label: button.textContent, at: performance.now(), place };
    requestAnimationFrame(keepCover);
  } else if (button) first = null;
}, { capture: true });

// Whoever changes a field between two taps means both.
addEventListener("input", (event) => event.isTrusted && (first = null), { capture: true });

// A key that is held down doesn't press a button over and over.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && !event.target.matches(`textarea, ${REPEATING}`)) event.preventDefault();
}, { capture: true });
