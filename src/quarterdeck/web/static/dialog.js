// The one dialog: an offer's form, a sheet, the invite or the menu. It keeps up with the table.

import { dropDraft, fetchForm, preview } from "./offers.js";
import { parse, patchChildren } from "./patch.js";
import { Refusal, inWords, request } from "./request.js";
import { toast } from "./toast.js";

const dialog = document.getElementById("dialog");
const panel = document.getElementById("panel");
let load = null;
// The menu's headings that have been folded or unfolded by hand.
const folds = new Map();

async function open(source) {
  try {
    panel.replaceChildren(parse(await source()));
  } catch (error) {
    return toast(inWords(error));
  }
  load = source;
  search();
  if (!dialog.open) dialog.showModal();
  const typing = matchMedia("(pointer: fine)").matches && panel.querySelector("#search");
  (typing || panel.querySelector(".main") || dialog).focus({ preventScroll: true });
  dialog.scrollTop = 0;
}

export const openPanel = (name) => open(() => request(`t/${document.body.dataset.table}/${name}`));

export function openOffer(offer, args) {
  if (args) dropDraft(offer);
  let first = args;
  return open(() => fetchForm(offer, first).finally(() => (first = undefined)));
}

export const closeDialog = () => dialog.close();

export async function refreshDialog() {
  if (!dialog.open || panel.querySelector("[aria-busy=true]")) return;
  const source = load;
  try {
    const html = await source();
    if (source !== load) return;
    const form = panel.querySelector("[data-offer]");
    if (form) preview(form);
    else patchChildren(panel, parse(html), (element) => "spare" in element.dataset);
    search();
  } catch (error) {
    if (error instanceof Refusal && source === load) closeDialog();
  }
}

function search() {
  const box = panel.querySelector("#search");
  if (!box) return [];
  const words = box.value.toLowerCase().split(/\s+/);
  const items = [...panel.querySelectorAll(".menu > li")];
  let folded = false;
  for (const item of items) {
    const fold = item.querySelector("[data-fold]");
    if (fold) {
      folded = folds.get(item.dataset.key) ?? fold.ariaExpanded === "false";
      fold.ariaExpanded = !folded;
    }
    const matches = words.every((word) => item.textContent.toLowerCase().includes(word));
    item.hidden = box.value ? Boolean(fold) || !matches : folded && !fold;
  }
  const found = items.filter((item) => !item.hidden);
  panel.querySelector("#no-match").hidden = found.length > 0;
  return found;
}

// navigator.clipboard is missing on plain HTTP, and the old command works everywhere.
function copy(button) {
  button.previousElementSibling.select();
  toast(document.execCommand("copy") ? "Copied." : "The link is selected: copy it from there.");
}

dialog.addEventListener("input", search);
dialog.addEventListener("sent", refreshDialog);
dialog.addEventListener("moved", closeDialog);
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  const offer = panel.querySelector("[data-offer]")?.dataset.offer;
  if (offer === "undo") dropDraft(offer);
  panel.replaceChildren();
});
dialog.addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target.id === "search") search()[0]?.querySelector("button, a")?.click();
});
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target.matches("[data-close]")) closeDialog();
  if (target.matches("[data-copy]")) copy(target);
  if (target.matches("[data-fold]")) {
    folds.set(target.parentElement.dataset.key, target.ariaExpanded === "true");
    search();
  }
});
