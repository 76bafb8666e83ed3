// Forms for offers: keeping drafts by offer id, previewing them, and sending the move.

import { readField, readFields } from "./fields.js";
import { parse, patch } from "./patch.js";
import { Refusal, inWords, newKey, pause, request } from "./request.js";
import { toast } from "./toast.js";

const table = document.body.dataset.table;
// Only what the player has touched. The other fields follow the table as it changes.
const drafts = new Map();
const previews = new WeakMap();
const sending = new Set();
let lastSent = -Infinity;

export const hasDraft = (element) => drafts.has(element.dataset.offer);
export const movedLately = () => performance.now() - lastSent < 3000;
export const dropDraft = (offer) => drafts.delete(offer);

export function fetchForm(offer, args) {
  if (args) drafts.set(offer, { ...drafts.get(offer), ...args });
  return request(`t/${table}/form`, { offer, args: drafts.get(offer) ?? {} });
}

export function preview(form) {
  const latest = fetchForm(form.dataset.offer).then(
    (html) => previews.get(form) === latest && patch(form, parse(html).firstElementChild),
    () => {}, // An offer that has gone will leave with the next update.
  );
  previews.set(form, latest);
}

// A move that gets no answer is sent again under the same key, so it happens once at most.
export async function sendMove(offer, args = {}, dice = undefined) {
  const body = { offer, args, dice, key: newKey() };
  const what = JSON.stringify([offer, args]);
  if (sending.has(what)) return false;
  sending.add(what);
  lastSent = performance.now();
  try {
    for (let tries = 1; ; tries++) {
      try {
        await request(`t/${table}/move`, body);
        return true;
      } catch (error) {
        if (error instanceof Refusal || tries === 20) throw error;
        await pause(1000);
      }
    }
  } catch (error) {
    toast(inWords(error));
    return false;
  } finally {
    sending.delete(what);
  }
}

document.addEventListener("input", ({ target }) => {
  const form = target.closest("[data-offer]");
  const field = target.closest("[data-field]");
  if (!form || !field) return;
  const { offer } = form.dataset;
  drafts.set(offer, { ...drafts.get(offer), [field.dataset.field]: readField(field) });
  preview(form);
});

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!form.dataset.offer) return;
  event.preventDefault();
  form.ariaBusy = "true";
  await previews.get(form); // The last tap may have changed which fields there are.
  const args = readFields(form);
  if (submitter?.matches("[data-decides]")) {
    args[submitter.closest("[data-field]").dataset.field] = submitter.value;
  }
  const made = await sendMove(form.dataset.offer, args, submitter?.dataset.dice);
  form.ariaBusy = "false";
  if (!made) return;
  if (!form.closest("#tray")) dropDraft(form.dataset.offer);
  form.dispatchEvent(new Event("moved", { bubbles: true }));
});

// Hard odds are worked out elsewhere, so a form that still lacks them asks again.
async function awaitOdds() {
  for (const form of document.querySelectorAll("[data-offer]:has([data-pending])")) {
    await previews.get(form);
    preview(form);
    await previews.get(form);
  }
  setTimeout(awaitOdds, 400);
}
awaitOdds();
