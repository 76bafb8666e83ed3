// Keeps the page's history, so that Back closes whatever lies over the scene before it leaves.
//
// Each dialog, and each of a phone's tabs, has an entry, whose `depth` counts them. An entry stays
// when its dialog is closed by hand, since going back is slow and could overtake the next tap. The
// next dialog uses it again, and Back passes over it.

const { body } = document;
// The journal and the Prepare screen have an entry for each address instead.
const OWN_ENTRIES = ["scene", "journal", "prepare"];
let dialogs = [];
let here = { depth: 0, ...history.state };

const openDialogs = () => dialogs.filter((each) => each.open);
const layers = () => openDialogs().length + Number(!OWN_ENTRIES.includes(body.dataset.tab));

export function amendEntry(changes, address) {
  history.replaceState((here = { ...here, ...changes }), "", address);
}

// Adds an entry for a new address in a panel. It takes the place of one that is spare.
export function addEntry(changes) {
  const how = here.depth > layers() ? "replaceState" : "pushState";
  history[how]((here = { ...here, ...changes, depth: 0, isCovered: false }), "");
}

// Call this when a dialog has come to the top, or with none, when the tab has changed.
export function closeOnBack(dialog) {
  if (dialog) dialogs = [...dialogs.filter((each) => each !== dialog), dialog];
  while (here.depth < layers()) {
    amendEntry({ isCovered: true });
    history.pushState((here = { ...here, depth: here.depth + 1, isCovered: false }), "");
  }
}

addEventListener("popstate", (event) => {
  const reached = { depth: 0, ...event.state };
  if (!reached.isCovered || reached.depth >= here.depth) return void (here = reached);
  event.stopImmediatePropagation();
  amendEntry({ depth: reached.depth, isCovered: true });
  if (layers() <= here.depth) history.back();
  else if (openDialogs().length) openDialogs().at(-1).close();
  else dispatchEvent(new Event("leftTab"));
});
