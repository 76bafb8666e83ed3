// Underlines rule terms, and explains one when it is tapped. It uses CSS highlights, which change no
// elements. A browser that can't underline a highlight gets an element around each term instead.

import { afterPaint } from "./after-paint.js";
import { request } from "./request.js";
import { toast } from "./toast.js";
import { _ } from "./words.js";

// Terms inside these elements aren't marked. The menu's "Rule terms" still explains them.
const BUSY = "button, a, label, summary, select, textarea, svg, .term, .chat-line";
const UNDERLINED = "#bar, #scene, #sheets, #panel";
// Firefox 140 to 145 have highlights but draw no line under them, which no feature test reveals.
const canHighlight = CSS.highlights && !/Firefox\/14[0-5]\./.test(navigator.userAgent);
const { lang } = document.documentElement;
const meanings = new Map();
let pattern, due;

function* termsIn(place) {
  const texts = document.createTreeWalker(place, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    if (!text.data.trim() || text.parentElement.closest(BUSY)) continue;
    for (const match of text.data.matchAll(pattern)) {
      // The browser would have to adjust a live range at every change to the page.
      const [startOffset, endOffset] = [match.index + match[1].length, match.index + match[0].length];
      const range = new StaticRange({ startContainer: text, startOffset, endContainer: text, endOffset });
      yield { range, form: match[2], block: text.parentElement.closest(".card, .procedure") ?? place };
    }
  }
}

function mark() {
  // Chromium goes over every highlight at every change of style, so hidden tabs get none.
  const places = [...document.querySelectorAll(UNDERLINED)].filter((place) => !canHighlight || place.getClientRects().length);
  const found = places.flatMap((place) => [...termsIn(place)]);
  // Every occurrence can be tapped, but only the first of each term in a card is underlined.
  const firsts = found.filter(
    (each, at) => found.findIndex((other) => other.block === each.block && other.form === each.form) === at,
  );
  // WebKit moves the highlights that are behind a dialog onto the dialog's own heading.
  const inFront = document.querySelector("dialog[open]") ?? document.body;
  const ranges = firsts.map(({ range }) => range).filter((range) => inFront.contains(range.startContainer));
  if (canHighlight) CSS.highlights.set("term", new Highlight(...ranges));
  else wrap(ranges.filter((range) => !range.startContainer.parentElement.matches("rule-term")));
}

function markSoon() {
  // A highlight moves nothing, so it can wait until the change itself has been painted.
  if (canHighlight) return afterPaint(mark);
  cancelAnimationFrame(due);
  due = requestAnimationFrame(mark);
}

// Patching the page removes these elements, and they are put back before it is next painted.
function wrap(ranges) {
  const places = ranges.map((range) => [range.startContainer, range.startOffset, range.endOffset]);
  // The last term goes first, so that splitting a text leaves the earlier offsets true.
  for (const [text, start, end] of places.reverse()) {
    // The pieces of a text stay in one element, or a grid would give each of them a cell.
    if (!text.parentElement.matches("rule-text")) enclose(text, "rule-text");
    text.splitText(end);
    enclose(text.splitText(start), "rule-term");
  }
}

function enclose(text, tag) {
  const element = document.createElement(tag);
  text.replaceWith(element);
  element.append(text);
}

const isUnder = (box, { clientX: x, clientY: y }) =>
  x >= box.left && x <= box.right && y >= box.top - 4 && y <= box.bottom + 4;

function boxesOf({ startContainer, startOffset, endOffset }) {
  const range = new Range();
  range.setStart(startContainer, startOffset);
  range.setEnd(startContainer, endOffset);
  return [...range.getClientRects()];
}

function explain(event) {
  if (event.target.closest(BUSY) || !event.target.closest(`${UNDERLINED}, #log`)) return;
  const tapped = [...termsIn(event.target)].find(({ range }) => boxesOf(range).some((box) => isUnder(box, event)));
  if (tapped) toast(meanings.get(tapped.form));
}

request(`game-files/${document.body.dataset.game}/terms?language=${lang}`).then((terms) => {
  for (const [forms, meaning] of terms) {
    for (const form of forms) meanings.set(form, _("{term}: {meaning}", { term: forms[0], meaning }));
  }
  if (!meanings.size) return;
  const longestFirst = [...meanings.keys()].sort((a, b) => b.length - a.length);
  const forms = longestFirst.map((form) => form.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  const plural = { en: "s", fr: "[sx]" }[lang] ?? "e?s";
  // To \b an accented letter isn't a letter, and Safari 15 can't look behind.
  pattern = new RegExp(`(^|[^\\p{L}\\p{N}])(${forms.join("|")})(?:${plural})?(?![\\p{L}])`, "gu");
  new MutationObserver(markSoon).observe(document.body, { childList: true, characterData: true, subtree: true, attributeFilter: ["data-tab", "hidden"] });
  addEventListener("resize", markSoon);
  document.addEventListener("click", explain);
  mark();
}, () => {});
