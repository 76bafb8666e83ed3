// The log and the chat box.

import { announce } from "./alerts.js";
import { sendMove } from "./offers.js";
import { parse } from "./patch.js";
import { inWords, request } from "./request.js";
import { toast } from "./toast.js";

const PAGE = 50;
const log = document.getElementById("log");
const scroll = document.getElementById("scroll");
const older = document.getElementById("older");
const number = (entry) => Number(entry?.dataset.number ?? 0);

// The log keeps to its newest line unless the reader has scrolled up.
let following = true;
let height = scroll.clientHeight;

export function scrollToNewest() {
  following = true;
  scroll.scrollTop = scroll.scrollHeight;
}

scroll.addEventListener("scroll", () => {
  if (scroll.clientHeight === height) following = scroll.scrollHeight - scroll.scrollTop - height < 40;
});
new ResizeObserver(() => {
  height = scroll.clientHeight;
  if (following) scrollToNewest();
}).observe(scroll);

export function addToLog(html, wholePage) {
  const entries = [...parse(html).children];
  if (wholePage && entries.length === PAGE) {
    if (number(entries[0]) > number(log.lastElementChild)) log.replaceChildren();
    if (older && log.children.length <= PAGE) older.hidden = false;
  }
  const newest = number(log.lastElementChild);
  const fresh = entries.filter((entry) => number(entry) > newest);
  log.append(...fresh);
  for (const entry of fresh.slice(-8)) announce(entry.textContent.trim());
  if (following) scrollToNewest();
}

older?.addEventListener("click", async () => {
  const address = `t/${document.body.dataset.table}/log?before=${number(log.firstElementChild)}`;
  try {
    const entries = [...parse(await request(address)).children];
    const fromBottom = scroll.scrollHeight - scroll.scrollTop;
    log.prepend(...entries.filter((entry) => number(entry) < number(log.firstElementChild)));
    older.hidden = entries.length < PAGE;
    scroll.scrollTop = scroll.scrollHeight - fromBottom;
  } catch (error) {
    toast(inWords(error));
  }
});

document.getElementById("chat")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const box = event.target.elements.text;
  const text = box.value.trim();
  if (!text) return;
  box.value = "";
  const [, command, expr] = text.match(/^\/(r|roll|secret)\s+(.*)/i) ?? [];
  const made = await (command
    ? sendMove("roll", { expr, secret: command.toLowerCase() === "secret" })
    : sendMove("say", { text }));
  if (made) scrollToNewest();
  else box.value ||= text;
});
