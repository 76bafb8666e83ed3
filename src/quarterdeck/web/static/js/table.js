// The table's page, which applies live updates and turns taps into moves.

import "./double-tap.js";
import { afterPaint } from "./after-paint.js";
import { showTurn } from "./alerts.js";
import { stayConnected } from "./connection.js";
import { closeDialog, openOffer, openPanel, refreshDialog } from "./dialog.js";
import { setValue } from "./fields.js";
import "./homebrew.js";
import { addToLog, keepToNewest, scrollToNewest } from "./log.js";
import { movedLately, sendMove } from "./moves.js";
import { catchUp, hasDraft, preview } from "./offers.js";
import { followPanels } from "./panels.js";
import "./pictures.js";
import { drawRegions } from "./regions.js";
import { inWords, request } from "./request.js";
import { fitStage, noteScene } from "./stage.js";
import { showTab } from "./tabs.js";
import "./terms.js";
import { toast } from "./toast.js";
import "./uploads.js";
import { followPictures, openPicture } from "./viewer.js";

const { body } = document;
const { table } = body.dataset;
const middle = document.getElementById("middle");
const tray = document.getElementById("tray");
let heard = performance.now();
// Whether the latest post is taking us to another page, once that is known.
let leaving = Promise.resolve(false);

const sceneNow = () => document.querySelector(".stage")?.dataset.scene;
const proceduresNow = () => [...document.querySelectorAll("#scene > .procedure")].map((each) => each.dataset.key);
const drafted = (within) => [...document.querySelectorAll(`${within} [data-offer]`)].filter(hasDraft);

function update({ revision, seat, language, regions, log, whole_log, prompted }) {
  // This browser has changed seats in another tab, or the table its language.
  if (seat !== body.dataset.seat || language !== document.documentElement.lang) return location.reload();
  const hadDrafts = drafted("#scene");
  const prompt = document.querySelector(".prompt form");
  const [scene, hadIdea] = [sceneNow(), document.querySelector(".idea")];
  const running = proceduresNow();
  const wasFocused = prompt?.contains(document.activeElement);
  drawRegions(regions);
  followPanels();
  // Restore the draft of any form that has reappeared, such as a step of character building.
  drafted("#scene").filter((form) => !hadDrafts.includes(form)).forEach(catchUp);
  if (regions.has("scene")) heard = performance.now();
  const isNew = prompted && !body.classList.contains("prompted");
  body.classList.toggle("prompted", prompted);
  showClocks();
  noteScene();
  if (log) addToLog(log, whole_log, regions.has("scene"));
  // Everything that changes the page comes before anything that measures it, so it is laid out once.
  fitStage();
  if (log) keepToNewest();
  if (!hadIdea && movedLately()) document.querySelector(".procedure:first-child .idea")?.scrollIntoView({ block: "center" });
  followPictures(body.dataset.revision !== String(revision), isNew && Boolean(body.dataset.revision));
  if (body.dataset.revision !== String(revision)) {
    hadDrafts.filter((form) => form.isConnected).forEach(preview);
    refreshDialog();
  }
  const hasAnswered = prompt && !prompt.isConnected && wasFocused;
  // Whoever has just changed the scene, or begun something, was probably scrolled down to its button.
  const hasBegun = proceduresNow().some((id) => !running.includes(id)) && body.dataset.tab === "scene";
  if (hasAnswered || (movedLately() && (hasBegun || scene !== sceneNow()))) {
    middle.scrollTo(0, 0);
    scrollTo(0, 0);
  }
  if (hasAnswered) {
    document.querySelector(".prompt .main")?.focus({ preventScroll: true });
  }
  // Go to a new prompt, but leave the sheet for it only if it follows from your own move.
  if (isNew && movedLately() && body.dataset.tab === "sheet") showTab("scene");
  const typing = document.activeElement.matches("textarea, input:not([type])");
  if (isNew && (movedLately() || !typing)) document.querySelector(".prompt")?.scrollIntoView({ block: "nearest" });
  body.dataset.revision = revision;
  const asking = document.querySelector(".prompt form");
  afterPaint(() => showTurn(asking));
  // If the focused element has gone, make the Tab key continue from the prompt.
  const isAdrift = document.activeElement === body || (isNew && document.activeElement === middle);
  if (isAdrift && (prompted || movedLately())) (document.querySelector(".prompt") ?? middle).focus({ preventScroll: true });
}

function showClocks() {
  for (const clock of document.querySelectorAll("[data-seconds]")) {
    const passed = "paused" in clock.dataset ? 0 : (performance.now() - heard) / 1000;
    const left = Math.max(0, Math.ceil(clock.dataset.seconds - passed));
    const [days, hours] = [Math.floor(left / 86400), Math.floor((left % 86400) / 3600)];
    const near = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    const shown = left < 3 * 3600 ? near : `${days ? `${days} d ` : ""}${hours} h`;
    if (clock.textContent !== shown) clock.textContent = shown;
  }
}

async function postAndFollow(path, args) {
  try {
    const onward = await request(`t/${table}/${path}`, args);
    if (onward) location.assign(new URL(onward.to, document.baseURI));
    else refreshDialog();
    return Boolean(onward);
  } catch (error) {
    toast(inWords(error));
    return false;
  }
}

// Reloads to show why access ended, unless this GM deleted the table and is already leaving the
// page.
async function turnedAway() {
  if (!(await leaving)) location.reload();
}

// Returns a function that makes a move with no answers. The button may be gone by then.
function mover(offer, button) {
  const [inMenu, region] = [button.closest(".menu"), button.closest("[id]")];
  return async () => {
    if (!(await sendMove(offer))) return;
    if (inMenu) closeDialog();
    region.dispatchEvent(new CustomEvent("made", { bubbles: true, detail: offer }));
  };
}

const TAPS = {
  why: ({ why }) => toast(why),
  post: ({ post, args, ask }) => {
    if (!ask || confirm(ask)) leaving = postAndFollow(post, JSON.parse(args));
  },
  open: ({ open, args }, button) => openOffer(open, JSON.parse(args ?? "{}"), mover(open, button)),
  move: ({ move }, button) => mover(move, button)(),
  panel: ({ panel }) => openPanel(panel),
  view: ({ view }) => openPicture(view),
  skip: ({ skip }) => document.querySelector(skip)?.focus(),
  tab: ({ tab }) => showTab(tab),
  expr: ({ expr }) => setValue(tray.querySelector("[name=expr]"), expr),
};

document.addEventListener("click", ({ target }) => {
  const tapped = target.closest("button, label");
  const action = Object.keys(TAPS).find((name) => tapped && name in tapped.dataset);
  if (action) TAPS[action](tapped.dataset, tapped);
});

document.addEventListener("moved", ({ target }) => {
  const faces = target.closest("#tray")?.querySelector("[name=faces]");
  if (faces) setValue(faces, "");
  // A roll from the sheet lands in the scene, and one from the tray in the log.
  if (target.closest("#tray")) scrollToNewest();
  else if (body.dataset.tab === "sheet" && target.querySelector("[data-dice]")) showTab("scene");
}, { capture: true });

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && event.target.closest("#chat")) middle.focus({ preventScroll: true });
  if (event.key !== "/" || event.target.matches("input, textarea, select") || !tray) return;
  event.preventDefault();
  openPanel("menu");
});

// Restore the drafts after a reload, or on coming back from another page.
drafted(":is(#scene, #tray)").forEach(catchUp);
if (drafted("#tray").length) tray.open = true;
setInterval(showClocks, 250);
stayConnected(`t/${table}`, `screen=${body.classList.contains("shared")}`, update, turnedAway);

// The Odds pages need no table, and use this to lead back to it.
localStorage.setItem("quarterdeck-last-table", table);
