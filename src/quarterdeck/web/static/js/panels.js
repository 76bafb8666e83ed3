// The journal and the Prepare screen. Each shows one address at a time, follows the table as it
// changes, and is kept in the page's history, so that Back and a reload work as they would anywhere.

import { addEntry, amendEntry } from "./back.js";
import { parse, patchChildren } from "./patch.js";
import { Refusal, inWords, request } from "./request.js";
import { showTab } from "./tabs.js";
import { toast } from "./toast.js";
import { openPicture } from "./viewer.js";
import { plain } from "./words.js";

const { body } = document;
const HOMES = { journal: "journal", prepare: "prepare/cards" };
const shown = {};
let edition;

const panelOf = (name) => document.getElementById(name);
const editionNow = () => document.querySelector(".stage")?.dataset.edition;

async function draw(name, path, { fresh }) {
  const panel = panelOf(name);
  shown[name] = path;
  if (!path) {
    panel.hidden = true;
    return panel.replaceChildren();
  }
  try {
    const html = await request(`t/${body.dataset.table}/${path}`);
    if (shown[name] !== path) return;
    if (fresh) panel.replaceChildren(parse(html));
    else patchChildren(panel, parse(html), (element) => "spare" in element.dataset);
  } catch (error) {
    if (fresh) toast(inWords(error));
    // What was being read has been removed, or is no longer for this seat.
    const hasGone = error instanceof Refusal && error.status === 404 && path !== HOMES[name];
    if (hasGone && shown[name] === path) openIn(name, HOMES[name], amendEntry);
    return;
  }
  panel.hidden = false;
  filter(panel);
  if (!fresh) return;
  panel.scrollTop = 0;
  panel.querySelector(path === "search" ? "input" : "h2").focus({ preventScroll: true });
  panel.dispatchEvent(new Event("opened", { bubbles: true }));
}

// Shows an address in a panel or, with none, closes the panel.
export function openIn(name, path, record = addEntry) {
  const isNew = path !== shown[name] || (path && body.dataset.tab !== name);
  (isNew ? record : amendEntry)({ [name]: path });
  showTab(path ? name : "scene");
  return draw(name, path, { fresh: true });
}

export function followPanels() {
  if (editionNow() === edition) return;
  edition = editionNow();
  for (const [name, path] of Object.entries(shown)) {
    if (path && !panelOf(name).querySelector("[data-still]")) draw(name, path, { fresh: false });
  }
}

function restore() {
  for (const name of Object.keys(HOMES).filter(panelOf)) {
    const path = history.state?.[name] ?? "";
    if (path !== (shown[name] ?? "")) draw(name, path, { fresh: true });
  }
  const tab = history.state?.tab ?? "scene";
  if (tab !== body.dataset.tab) showTab(tab);
}

function filter(panel) {
  const words = plain(panel.querySelector("[data-filter]")?.value ?? "").split(/\s+/);
  for (const tile of panel.querySelectorAll(".tile")) {
    tile.hidden = !words.every((word) => plain(tile.textContent).includes(word));
  }
}

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.matches("[data-picture-id]")) return openPicture(target.dataset.pictureId);
  const control = target.closest("[data-read], [data-journal], [data-prepare]");
  if (!control || !panelOf("journal") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  control.closest("dialog")?.close();
  const { read, journal, prepare, toggles } = control.dataset;
  const [name, path] = prepare === undefined ? ["journal", read ? `journal/${read}` : journal] : ["prepare", prepare];
  openIn(name, toggles !== undefined && shown[name] ? "" : path);
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && shown.prepare && !document.querySelector("dialog[open]")) openIn("prepare", "");
});

document.addEventListener("input", ({ target }) => target.matches("[data-filter]") && filter(panelOf("prepare")));

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-search]")) return;
  event.preventDefault();
  openIn("journal", `search?${new URLSearchParams(new FormData(event.target))}`);
});

// Putting a card on the stage, or starting its action, leads back to the table.
document.addEventListener("made", ({ target, detail }) => {
  if (!/^(play-card|start-action)\./.test(detail)) return;
  if (shown.prepare) openIn("prepare", "");
  else if (target.closest("#journal")) showTab("scene");
});

addEventListener("popstate", restore);
edition = editionNow();
if (/^#[a-z]+-[-0-9]+$/.test(location.hash) && panelOf("journal")) {
  const path = `journal/${location.hash.slice(1)}`;
  amendEntry({ journal: path, tab: "journal" }, location.pathname);
}
restore();
