// The tabs that a phone shows the parts of the table in.

import { amendEntry, closeOnBack } from "./back.js";
import { scrollToNewest } from "./log.js";
import { fitStage } from "./stage.js";

const { body } = document;

export function showTab(name) {
  body.dataset.tab = name;
  closeOnBack();
  amendEntry({ tab: name });
  for (const tab of document.querySelectorAll("#tabs button")) {
    tab.setAttribute("aria-current", tab.dataset.tab === name || name in tab.dataset);
  }
  if (name === "dice") document.getElementById("tray").open = true;
  if (name === "log") body.classList.remove("whispered");
  scrollTo(0, 0);
  fitStage();
  scrollToNewest();
}

addEventListener("leftTab", () => showTab("scene"));
