// Keeps the stage out of the way of play, and makes a decisive blow felt.

const { body } = document;
const region = document.getElementById("stage");
const isShared = body.classList.contains("shared");
const TALLEST = 112;
const SHORTEST = 48;
const wording = () => `${region.firstElementChild?.dataset.scene} ${region.querySelector(".read-aloud")?.textContent}`;
let scene = wording();
let fittedFor;

// A new scene is shown in full, whatever became of the last one.
export function noteScene() {
  if (wording() !== scene) body.classList.remove("played", "reading");
  scene = wording();
}

// The banner takes only the room that the prompt leaves on screen, so it never causes scrolling.
// It is fitted once for each prompt, so that nothing moves under a finger while a form is filled in.
export function fitStage() {
  const prompt = body.dataset.tab === "scene" && document.querySelector(".prompt");
  const offer = prompt ? prompt.querySelector("form").dataset.offer : "";
  if (offer === fittedFor) return;
  fittedFor = offer;
  const room = prompt ? roomBeside(prompt) : 0;
  body.classList.toggle("cramped", Boolean(prompt) && room < SHORTEST);
  region.style.setProperty("--banner", room < SHORTEST ? "" : `${Math.min(room, TALLEST)}px`);
}

// Returns the height that would be left on screen if the page had no stage, and ended with the prompt.
function roomBeside(prompt) {
  const scrolled = scrollY + document.getElementById("middle").scrollTop;
  const bottom = prompt.getBoundingClientRect().bottom + scrolled - region.getBoundingClientRect().height;
  return innerHeight - document.getElementById("tabs").offsetHeight - bottom - 8;
}

// Reacts to new lines of the log.
export function react(entries, hasSceneChanged) {
  const latest = entries.findLast((entry) => entry.matches(".roll-line, .heading"));
  // What the dice did matters more now than the scene's description, which a tap brings back.
  if (latest && hasSceneChanged && !isShared) body.classList.toggle("played", latest.matches(".roll-line"));
  const moment = entries.findLast((entry) => entry.dataset.moment)?.dataset.moment;
  if (!moment || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  body.dataset.felt = moment;
  body.classList.add("felt");
  setTimeout(() => body.classList.remove("felt"), 900);
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(moment === "broadside" ? [60, 40, 60] : 80);
}

// A tap brings back a stage that has shrunk, and then shows all of a long text.
region.addEventListener("click", ({ target }) => {
  if (!target.closest("button")) body.classList.toggle(body.classList.contains("played") ? "played" : "reading");
});
fitStage();
