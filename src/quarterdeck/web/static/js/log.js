// The log panel, which adds new entries, fetches older ones and keeps its scroll position.

import { afterPaint } from "./after-paint.js";
import { announce } from "./alerts.js";
import { parse } from "./patch.js";
import { inWords, request } from "./request.js";
import { react } from "./stage.js";
import { toast } from "./toast.js";
import { _ } from "./words.js";

const PAGE = 50;
const log = document.getElementById("log");
const scroll = document.getElementById("scroll");
const older = document.getElementById("older");
const wordsOf = (entry) => entry.querySelector("p").textContent.trim();
const number = (entry) => Number(entry?.dataset.number ?? 0);
const isBookkeeping = (entry) => entry?.hasAttribute("data-bookkeeping");

// The log keeps to its newest line unless the reader has scrolled up.
let following = true;
let height = scroll.clientHeight;

export function scrollToNewest() {
  following = true;
  scroll.scrollTop = scroll.scrollHeight;
}

// A log that is out of sight has no height, and is scrolled when it is shown.
export function keepToNewest() {
  if (following && height) scrollToNewest();
}

scroll.addEventListener("scroll", () => {
  if (scroll.clientHeight === height) following = scroll.scrollHeight - scroll.scrollTop - height < 40;
});
new ResizeObserver(() => {
  height = scroll.clientHeight;
  keepToNewest();
}).observe(scroll);

export function addToLog(html, wholePage, hasSceneChanged) {
  const entries = [...parse(html).children];
  if (wholePage) {
    // A full page may not join up with the entries here, after a long absence or a restored backup.
    const last = log.lastElementChild;
    const isLast = (entry) => number(entry) === number(last) && entry.dataset.revision === last.dataset.revision;
    if (!entries.some(isLast)) log.replaceChildren();
    if (older && log.children.length <= PAGE) older.hidden = entries.length < PAGE;
  }
  const newest = number(log.lastElementChild);
  const fresh = entries.filter((entry) => number(entry) > newest);
  log.append(...fresh);
  afterPaint(() => fresh.slice(-8).map(wordsOf).forEach(announce));
  if (!wholePage) react(fresh, hasSceneChanged);
  if (fresh.some(isBookkeeping)) foldBookkeeping();
  const whisper = fresh.findLast((entry) => entry.matches(".whisper") || (!wholePage && entry.matches(".voiced")));
  // On a phone the log may be out of sight.
  if (whisper && !scroll.offsetParent) {
    document.body.classList.add("whispered");
    toast(wordsOf(whisper).replace(/^(.{120}).+/s, "$1…"));
  }
}

// Each run of bookkeeping lines folds into one button, which sits in the run's first line.
function foldBookkeeping() {
  const run = [];
  for (const entry of [...log.children, null]) {
    if (isBookkeeping(entry)) run.push(entry);
    else fold(run.splice(0));
  }
}

function fold(run) {
  if (run.length < 2) return;
  const [kept, ...spare] = run.flatMap((entry) => entry.querySelector(".fold") ?? []);
  for (const each of spare) each.remove();
  const button = kept ?? parse('<button class="fold" aria-expanded="false"></button>').firstChild;
  if (button.parentElement !== run[0]) run[0].prepend(button);
  button.textContent = _("{number} lines of bookkeeping", { number: run.length });
  for (const entry of run) entry.classList.toggle("folded", button.ariaExpanded === "false");
}

log.addEventListener("click", ({ target }) => {
  if (!target.matches(".fold")) return;
  target.ariaExpanded = target.ariaExpanded === "false";
  foldBookkeeping();
});
foldBookkeeping();

older?.addEventListener("click", async () => {
  const address = `t/${document.body.dataset.table}/log?before=${number(log.firstElementChild)}`;
  try {
    const entries = [...parse(await request(address)).children];
    const fromBottom = scroll.scrollHeight - scroll.scrollTop;
    log.prepend(...entries.filter((entry) => number(entry) < number(log.firstElementChild)));
    foldBookkeeping();
    older.hidden = entries.length < PAGE;
    scroll.scrollTop = scroll.scrollHeight - fromBottom;
  } catch (error) {
    toast(inWords(error));
  }
});
