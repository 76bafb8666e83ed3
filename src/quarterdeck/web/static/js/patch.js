// Patches the page to match new HTML while touching as little as possible, so that focus, scroll,
// typed text and open panels all survive somebody else's move.

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

// `spare(element)` says which existing elements to leave exactly as they are.
export function patchChildren(old, fresh, spare = () => false) {
  const unclaimed = [...old.childNodes];
  const wanted = [...fresh.childNodes].map((node) => {
    const index = unclaimed.findIndex((candidate) => same(candidate, node));
    return index < 0 ? node : patch(unclaimed.splice(index, 1)[0], node, spare);
  });
  // Moving an element drops its focus, so first clear away what is leaving, and move only text.
  const elements = wanted.filter((node) => node.nodeType === Node.ELEMENT_NODE);
  for (const node of unclaimed) node.remove();
  elements.forEach((node, at) => {
    if (old.children[at] !== node) old.insertBefore(node, old.children[at] ?? null);
  });
  wanted.reduceRight((next, node) => {
    if (node.nodeType !== Node.ELEMENT_NODE && (!node.isConnected || node.nextSibling !== next)) {
      old.insertBefore(node, next);
    }
    return node;
  }, null);
}

export function patch(old, fresh, spare = () => false) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
  } else if (!spare(old) && !isUnchanged(old, fresh)) {
    patchAttributes(old, fresh);
    patchChildren(old, fresh, spare);
    if (old.matches("[type=radio], [type=checkbox]")) old.checked = fresh.hasAttribute("checked");
    // Number inputs follow the server unless focused. Typed text is safe, as it ignores the
    // attribute.
    if (old.matches("[type=number]") && old !== document.activeElement) old.value = fresh.value;
  }
  return old;
}

// An input's state isn't in its HTML, so anything that holds one is patched even if it looks alike.
const isUnchanged = (old, fresh) => old.isEqualNode(fresh) && !old.matches("input") && !old.querySelector("input");
const same = (a, b) => a.nodeName === b.nodeName && a.dataset?.key === b.dataset?.key;

function patchAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}
