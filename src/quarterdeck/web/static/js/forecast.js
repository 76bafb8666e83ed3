// The forecast page, which starts a forecast, redraws it until it ends, and takes a suggestion.

import { parse, patchChildren } from "./patch.js";
import { inWords, newKey, pause, request } from "./request.js";

const page = document.getElementById("forecast");
const out = document.getElementById("so-far");
const table = `t/${page.dataset.table}`;
const address = `${table}/forecast`;
const query = new URLSearchParams(location.search);
let latest = 0;
// Starts wait their turn, so that the server's forecast is always the last one asked for.
let starting = Promise.resolve();
let busyUntil = 0;

const say = (role, text) => (page.querySelector(`[role=${role}]`).textContent = text);
const ownJob = () => `?job=${out.querySelector("[data-job]").dataset.job}`;

async function follow(ask) {
  const mine = ++latest;
  try {
    say("alert", "");
    for (let html = await ask(); mine === latest; html = await request(`${address}/so-far${ownJob()}`)) {
      patchChildren(out, parse(html));
      if (!out.querySelector("[data-state=running]")) return;
      await pause(300);
      if (mine !== latest) return;
    }
  } catch (error) {
    if (mine !== latest) return;
    say("alert", inWords(error));
    out.querySelector("[data-cancel]")?.remove();
  }
}

function start(runs) {
  follow(() => {
    const variant = JSON.parse(page.querySelector("[name=variant]:checked")?.value ?? "{}");
    const args = { ...JSON.parse(query.get("args") ?? "{}"), ...variant };
    const body = { offer: query.get("offer") ?? "", args, runs, vary: query.get("vary") ?? "" };
    starting = starting.catch(() => {}).then(() => request(address, body));
    return starting;
  });
}

// A suggestion is a list of ordinary moves. They save a ready action, or else begin the fight.
async function take({ take: moves, saved }) {
  busyUntil = Infinity;
  try {
    for (const [offer, args] of JSON.parse(moves)) await request(`${table}/move`, { offer, args, key: newKey() });
    if (saved) {
      say("status", saved);
      page.scrollIntoView();
      start(1000);
    } else {
      await request(`${address}/cancel${ownJob()}`, {}).catch(() => {});
      location.replace(new URL(table, document.baseURI));
    }
  } catch (error) {
    say("alert", inWords(error));
    page.scrollIntoView();
  } finally {
    busyUntil = performance.now() + 500;
  }
}

page.addEventListener("change", ({ target }) => {
  if (target.name === "vary") {
    query.set("vary", target.value);
    history.replaceState(null, "", `${location.pathname}?${query}`);
  }
  start(1000);
});
page.addEventListener("click", ({ target }) => {
  // The second half of a double tap would land on whatever button has taken the first one's place.
  if (!target.matches("button") || performance.now() < busyUntil) return;
  busyUntil = performance.now() + 500;
  if (target.matches("[data-runs]")) start(Number(target.dataset.runs));
  if (target.matches("[data-cancel]")) follow(() => request(`${address}/cancel${ownJob()}`, {}));
  if (target.matches("[data-take]")) take(target.dataset);
});
start(1000);
