// Patches the page's regions: those on show at once, and those in a phone's other tabs after the next paint.

import { afterPaint } from "./after-paint.js";
import { keepAddressing } from "./chat.js";
import { hasDraft } from "./offers.js";
import { parse, patchChildren } from "./patch.js";

// Focus, drafts and scrolling depend on these regions, so they never wait. The scene goes first,
// because removing its focused button makes the browser restyle whatever has changed by then.
const URGENT = ["scene", "stage"];
// The newest HTML for each region that hasn't been patched yet, by its id.
const undrawn = new Map();

const isOnShow = (id) => document.getElementById(id)?.getClientRects().length;

export function drawRegions(regions) {
  for (const [id, html] of regions) undrawn.set(id, html);
  [...URGENT, ...[...regions.keys()].filter(isOnShow)].forEach(draw);
  if (undrawn.size) afterPaint(drawTheRest);
}

const drawTheRest = () => [...undrawn.keys()].forEach(draw);

function draw(id) {
  const [region, html] = [document.getElementById(id), undrawn.get(id)];
  if (!undrawn.delete(id) || !region) return;
  patchChildren(region, parse(html), hasDraft);
  if (region.closest("#chat")) keepAddressing();
}
