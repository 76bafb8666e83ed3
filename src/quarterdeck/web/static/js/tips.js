// Shows each tip until this browser has used what it teaches, or has put it away.

import { toast } from "./toast.js";
import { _ } from "./words.js";

const NAME = `quarterdeck-tips-${document.body.dataset.game}`;
// A rule in a style sheet shows them, since patching the page would undo an attribute.
const [sheet] = document.styleSheets;
const rule = sheet.cssRules[sheet.insertRule(".tip { display: flex; }", sheet.cssRules.length)];
let known = [];

function know(tips) {
  known = [...new Set(tips)];
  const others = known.map((id) => `:not([data-tip="${CSS.escape(id)}"])`).join("");
  rule.selectorText = `body:not(.shared) .tip${others}`;
  // A browser may refuse to store anything. Tips then come back with each visit.
  try {
    localStorage.setItem(NAME, JSON.stringify(known));
  } catch {}
}

// Changing the rule restyles the whole page, so a tip that is known already leaves it alone.
export const learn = (id) => known.includes(id) || know([...known, id]);

document.addEventListener("click", ({ target }) => {
  if (target.matches(".tip button")) learn(target.closest(".tip").dataset.tip);
  if (!target.matches("[data-tips-again]")) return;
  know([]);
  toast(_("The tips are back."));
});

try {
  known = JSON.parse(localStorage.getItem(NAME)) ?? [];
} catch {}
know(known);
