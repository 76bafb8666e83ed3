// Alerts a player to their turn with the tab's title and icon, a chime and a notification.

import { toast } from "./toast.js";
import { _ } from "./words.js";

const { title } = document;
const icon = document.querySelector("link[rel=icon]");
const announcer = document.getElementById("announcer");
const isMuted = () => localStorage.getItem("quarterdeck-muted") === "yes";
// Notifications need HTTPS. An iPhone's tab has none, and Android's need a service worker.
const canNotify = isSecureContext && "Notification" in window && !navigator.userAgent.includes("Android");
// Starting the sound takes long enough to delay a tap's result. Safari allows it for a second after a tap.
const SOUND_DELAY = 500;
let sound, asked, hasTapped;

const startSound = () => (sound ??= window.AudioContext && new AudioContext());

// Reads a sentence out through a screen reader, since on a phone the log is out of sight.
export function announce(sentence) {
  announcer.append(Object.assign(document.createElement("p"), { textContent: sentence }));
  while (announcer.children.length > 20) announcer.firstElementChild.remove();
}

export function showTurn(prompt) {
  if (Boolean(prompt) !== Boolean(asked)) {
    document.title = prompt ? _("Your turn · {title}", { title }) : title;
    icon.setAttribute("href", prompt ? "static/icon-turn.svg" : "static/icon.svg");
  }
  const isNew = prompt && prompt.dataset.offer !== asked;
  asked = prompt?.dataset.offer;
  if (!isNew) return;
  const question = prompt.querySelector("h2").textContent;
  announce(_("Over to you. {question}", { question }));
  if (document.hidden && !isMuted()) alertPlayer(question);
}

function alertPlayer(question) {
  if (hasTapped && startSound()) {
    navigator.vibrate?.([120, 60, 120]);
    [784, 1047].forEach((pitch, number) => ring(pitch, sound.currentTime + 0.16 * number));
  }
  // A tablet that passes for a computer may still refuse.
  try {
    if (canNotify && Notification.permission === "granted") new Notification(document.title, { body: question, tag: "turn" });
  } catch {}
}

function ring(pitch, at) {
  const [tone, volume] = [new OscillatorNode(sound, { frequency: pitch }), new GainNode(sound)];
  volume.gain.setValueAtTime(0.15, at).exponentialRampToValueAtTime(0.001, at + 0.5);
  tone.connect(volume).connect(sound.destination);
  tone.start(at);
  tone.stop(at + 0.5);
}

// Browsers allow sound only after a tap.
document.addEventListener("click", ({ target }) => {
  if (!hasTapped) setTimeout(startSound, SOUND_DELAY);
  hasTapped = true;
  if (!target.matches("[data-alerts]")) return;
  localStorage.setItem("quarterdeck-muted", isMuted() ? "no" : "yes");
  toast(isMuted() ? _("The chime is off.") : _("When this tab is hidden, it chimes for your turn."));
  if (!isMuted() && canNotify) Notification.requestPermission();
});
