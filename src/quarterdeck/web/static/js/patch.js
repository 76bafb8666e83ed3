// Patches the page to match new HTML while touching as little as possible, so that focus, scroll,
// typed text and open panels all survive somebody else's move.

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

// `spare(element)` says which existing elements to leave exactly as they are.
export function patchChildren(old, fresh, spare = () => false) {
  let [next, wanted] = [old.firstChild, fresh.firstChild];
  // Most children are where they were, so they need no search.
  while (next && wanted && same(next, wanted)) {
    next = patch(next, wanted, spare).nextSibling;
    wanted = wanted.nextSibling;
  }
  if (next || wanted) rearrange(old, siblingsFrom(next), siblingsFrom(wanted), spare);
}

// Makes the last of a parent's children, which are `unclaimed`, match the `fresh` nodes.
function rearrange(parent, unclaimed, fresh, spare) {
  const before = unclaimed[0] ? unclaimed[0].previousSibling : parent.lastChild;
  const matches = fresh.map((node) => {
    const index = unclaimed.findIndex((candidate) => same(candidate, node));
    return index < 0 ? null : unclaimed.splice(index, 1)[0];
  });
  // Moving an element drops its focus, so first clear away what is leaving, and step over text.
  for (const node of unclaimed) node.remove();
  const wanted = fresh.map((node, at) => (matches[at] ? patch(matches[at], node, spare) : node));
  let next = before ? before.nextSibling : parent.firstChild;
  for (const node of wanted) {
    const isInPlace = node === next || (next && !isElement(next) && node === next.nextElementSibling);
    if (isInPlace) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

export function patch(old, fresh, spare = () => false) {
  if (!isElement(old)) {
    if (old.data !== fresh.data) old.data = fresh.data;
  } else if (!isUnchanged(old, fresh) && !spare(old)) {
    patchAttributes(old, fresh);
    if (old.nodeName === "INPUT") patchInput(old, fresh);
    else patchChildren(old, fresh, spare);
  }
  return old;
}

const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;
// An input's state isn't in its HTML, so anything that holds one is patched even if it looks alike.
const isUnchanged = (old, fresh) => old.isEqualNode(fresh) && old.nodeName !== "INPUT" && !old.querySelector("input");
const same = (a, b) => a.nodeName === b.nodeName && a.getAttribute?.("data-key") === b.getAttribute?.("data-key");

function siblingsFrom(first) {
  const nodes = [];
  for (let node = first; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

function patchAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name);
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

// Number inputs follow the server unless focused. Typed text is safe, as it ignores the attribute.
function patchInput(old, fresh) {
  if (old.type === "radio" || old.type === "checkbox") old.checked = fresh.hasAttribute("checked");
  if (old.type === "number" && old !== document.activeElement) old.value = fresh.value;
}
