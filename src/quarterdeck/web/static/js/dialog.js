// The page's only dialog, which shows a form, a sheet or a menu, and refreshes as the table
// changes.

import { amendEntry, closeOnBack } from "./back.js";
import { copyLink } from "./copy.js";
import { getDraft, setDraft } from "./drafts.js";
import { search, stepThrough } from "./menu.js";
import { patiently } from "./moves.js";
import { fetchForm, preview } from "./offers.js";
import { parse, patchChildren } from "./patch.js";
import { Refusal, inWords, request } from "./request.js";
import { toast } from "./toast.js";
import { _ } from "./words.js";

const dialog = document.getElementById("dialog");
const panel = document.getElementById("panel");
const bringBack = document.getElementById("bring-back");
const opening = new Set();
const FIRST_TEXT = "#search, [data-field]:not([data-field] ~ *, details *) input:not([type])";
let load = null;
// The sheet that the form was opened from, and the prompt that the table had then. Only a sheet that
// is worked on in several steps, as a ship's is, asks to be returned to, with `data-returns`.
let cameFrom = null;

const offerForm = () => panel.querySelector("[data-offer]");
const promptNow = () => document.querySelector(".prompt form")?.dataset.offer;
const hasNewPrompt = () => cameFrom && promptNow() && promptNow() !== cameFrom.prompt;
const asideKey = (form) => `set aside ${form}`;

// Given `atOnce`, it calls that in place of showing a form that has nothing to ask.
async function open(source, draft, atOnce) {
  let html;
  try {
    html = await (atOnce ? patiently(source) : source());
  } catch (error) {
    return toast(inWords(error));
  }
  const fresh = parse(html);
  if (atOnce && fresh.querySelector("[data-at-once]")) return atOnce();
  if (getDraft("dialog") !== draft) leaveForm();
  if (panel.querySelector("[data-returns]")) cameFrom = { load, prompt: promptNow(), top: dialog.scrollTop };
  panel.replaceChildren(fresh);
  load = source;
  const { offer, form } = offerForm()?.dataset ?? {};
  setDraft("dialog", offer && { args: {}, seen: {}, ...draft, offer, form });
  bringBack.hidden = !getDraft(asideKey(form));
  for (const name of Object.keys(draft?.args ?? {})) {
    panel.querySelector(`[data-field="${CSS.escape(name)}"]`)?.closest("details")?.toggleAttribute("open", true);
  }
  search(panel);
  panel.dispatchEvent(new Event("opened", { bubbles: true }));
  // Showing it again lifts it over the picture viewer, if that is on top.
  if (dialog.open && document.querySelector("#viewer[open]")) dialog.close();
  if (!dialog.open) dialog.showModal();
  closeOnBack(dialog);
  // With a keyboard, a form that begins with a line of text is for typing in. A phone's would cover it.
  const typing = matchMedia("(pointer: fine)").matches && panel.querySelector(FIRST_TEXT);
  (typing || panel.querySelector(".main, [data-decides=default]") || panel.querySelector("[data-decides]") || dialog).focus({ preventScroll: true });
  dialog.scrollTop = 0;
}

// A form that is closed starts afresh next time. If text was typed into it, it can be brought back.
function leaveForm() {
  const draft = getDraft("dialog");
  if (draft?.typed) setDraft(asideKey(draft.form), draft);
  setDraft("dialog");
}

const openDraft = (draft, atOnce) => open(() => fetchForm(draft), draft, atOnce);

export const openPanel = (name) => open(() => request(`t/${document.body.dataset.table}/${name}`));
export const closeDialog = () => dialog.close();

// Until a tap has opened its form or made its move, another on the same offer does nothing.
export async function openOffer(offer, args = {}, atOnce) {
  const what = JSON.stringify([offer, args]);
  if (opening.has(what)) return;
  opening.add(what);
  await openDraft({ offer, args }, atOnce).finally(() => opening.delete(what));
}

export async function refreshDialog() {
  if (!dialog.open || panel.querySelector("[aria-busy=true], [data-still]")) return;
  if (load === cameFrom?.load && hasNewPrompt()) return closeDialog();
  const source = load;
  const error = await (offerForm() ? preview(offerForm()) : redraw(source).catch((error) => error));
  const hasGone = error instanceof Refusal && [403, 404, 409].includes(error.status);
  if (!hasGone || source !== load || panel.querySelector("[aria-busy=true]")) return;
  if (getDraft("dialog")?.typed) toast(_("{refusal} What you typed is still here, to copy.", { refusal: error.message }));
  else closeDialog();
}

async function redraw(source) {
  const html = await source();
  if (source !== load) return;
  patchChildren(panel, parse(html), (element) => "spare" in element.dataset);
  search(panel);
}

// A form leads back to the sheet that it came from, unless there is a roll or a prompt to look at.
async function finishForm({ target }) {
  if (!cameFrom || target.querySelector("[data-dice]") || hasNewPrompt()) return closeDialog();
  const { load: sheet, top } = cameFrom;
  target.ariaBusy = "true";
  const html = await sheet().catch(() => null);
  if (!target.isConnected) return;
  if (!html || hasNewPrompt()) return closeDialog();
  await open(async () => html);
  [load, dialog.scrollTop] = [sheet, top];
}

dialog.addEventListener("input", () => search(panel));
dialog.addEventListener("sent", refreshDialog);
dialog.addEventListener("moved", finishForm);
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  leaveForm();
  cameFrom = null;
  panel.replaceChildren();
});
dialog.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && target.id === "search") search(panel)[0]?.querySelector("button, a")?.click();
  const step = { ArrowDown: 1, ArrowUp: -1 }[key];
  if (step && panel.querySelector("#search")) {
    event.preventDefault();
    stepThrough(panel, step);
  }
});
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target.matches("[data-close]")) closeDialog();
  if (target.matches("[data-copy]")) toast(copyLink(target));
  if (target === bringBack) {
    const key = asideKey(offerForm().dataset.form);
    const draft = getDraft(key);
    setDraft(key);
    leaveForm();
    setDraft("dialog", draft);
    openDraft(draft);
  }
});

// A phone's arrival changes nothing at the table, so the invite asks for itself.
setInterval(() => panel.querySelector("[data-refresh]") && refreshDialog(), 2000);
if (location.hash === "#invite") {
  amendEntry({}, location.pathname);
  openPanel("invite");
}

// After a reload, or on coming back from another page, a form that was open opens again.
const unfinished = getDraft("dialog");
if (unfinished) openDraft(unfinished).then(() => dialog.open || showTyped(unfinished));

// Shows the text typed into a draft whose form can't be reopened, so that the player can copy it.
function showTyped({ typed, args }) {
  if (!typed) return leaveForm();
  const text = Object.values(args).filter((value) => typeof value === "string").join("\n\n");
  const [title, advice] = [_("What you had typed"), _("Its form can't be opened now. Copy what you want to keep.")];
  const page = parse(`<h2 data-still>${title}</h2><p>${advice}</p><textarea rows="8" readonly aria-label="${title}"></textarea>`);
  page.querySelector("textarea").value = text;
  panel.replaceChildren(page);
  dialog.showModal();
  closeOnBack(dialog);
}
