// Runs the forms for moves. A form sends the values that it shows. Its draft only restores them.
//
// A draft's `args` holds the fields that the player has touched. The others follow the table as it
// changes. For an edit, `seen` holds what each touched field contained when it was first touched.

import { getDraft, setDraft } from "./drafts.js";
import { readField, readFields, setValue } from "./fields.js";
import { sendMove } from "./moves.js";
import { parse, patch } from "./patch.js";
import { request } from "./request.js";
import { learn } from "./tips.js";
import { toast } from "./toast.js";
import { _ } from "./words.js";

const previews = new WeakMap();

// The dialog and the tray can show the same offer at once, and each has its own draft.
const keyOf = (form) => form.closest("#dialog, #tray")?.id ?? `scene ${form.dataset.form}`;
const defaultsOf = (form) => JSON.parse(form.dataset.defaults ?? "{}");
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export const hasDraft = (element) => element.hasAttribute("data-offer") && Boolean(getDraft(keyOf(element)));

function draftOf(form) {
  const { offer, form: name } = form.dataset;
  return { args: {}, seen: {}, ...getDraft(keyOf(form)), offer, form: name };
}

export const fetchForm = ({ offer, form, args, seen }, editing) =>
  request(`t/${document.body.dataset.table}/form`, { offer, form, args, seen, editing });

// Redraws a form from the server, and resolves to the error if there was one. A form whose offer
// has gone is removed by the next update.
export function preview(form) {
  const editing = form.contains(document.activeElement) && document.activeElement.closest("[data-field]");
  const latest = fetchForm(draftOf(form), editing?.dataset?.field).then(
    (html) => previews.get(form) === latest && void redraw(form, html),
    (error) => {
      setCatchingUp(form, false);
      return error;
    },
  );
  previews.set(form, latest);
  return latest;
}

// Resolves once the form shows the table as it is now, even if a later redraw overtakes this one.
export async function previewed(form) {
  for (let latest = preview(form); latest; latest = previews.get(form) !== latest && previews.get(form)) await latest;
}

function redraw(form, html) {
  patch(form, parse(html).firstElementChild);
  if (!form.isConnected || !hasDraft(form)) return;
  const draft = draftOf(form);
  const touched = Object.entries(defaultsOf(form)).filter(([name]) => name in draft.args);
  setDraft(keyOf(form), { ...draft, seen: { ...Object.fromEntries(touched), ...draft.seen } });
  // Nothing that the player has changed stays folded out of sight.
  for (const field of form.querySelectorAll("details:not([open]) [data-field]")) {
    if (field.dataset.field in draft.args) field.closest("details").open = true;
  }
}

// Redraws a form to match its draft, and marks its buttons as disabled in the meantime.
export function catchUp(form) {
  setCatchingUp(form, true);
  return preview(form);
}

function setCatchingUp(form, behind) {
  for (const button of form.querySelectorAll("button:not([type])")) button.ariaDisabled = behind || null;
}

document.addEventListener("input", ({ target }) => {
  const form = target.closest("[data-offer]");
  const field = target.closest("[data-field]");
  if (!form || !field) return;
  const [draft, name] = [draftOf(form), field.dataset.field];
  draft.args[name] = readField(field);
  draft.seen[name] ??= defaultsOf(form)[name];
  for (const follower of form.querySelectorAll(`[data-follows="${CSS.escape(name)}"]`)) {
    delete draft.args[follower.dataset.field];
    // Patching would keep the typed text, so clear the key to have the field replaced.
    follower.dataset.key = "";
  }
  if (field.dataset.kind === "text") {
    draft.typed = true;
    // Once text is typed, fix the switches (such as Secret), so nobody else's edit can flip them.
    for (const toggle of form.querySelectorAll("[data-defaults] > [data-kind=toggle]")) {
      draft.args[toggle.dataset.field] ??= readField(toggle);
      draft.seen[toggle.dataset.field] ??= defaultsOf(form)[toggle.dataset.field];
    }
  }
  if (field.dataset.kind === "choice" && !form.querySelector("[data-clash]")) {
    // Later fields may now be about something else, so a change in what they hold is no clash.
    const names = Object.keys(defaultsOf(form));
    for (const later of names.slice(names.indexOf(name) + 1)) delete draft.seen[later];
  }
  setDraft(keyOf(form), draft);
  catchUp(form);
});

// Merges two edits: their text, and then mine without the opening lines that the two share.
function joined(theirs, mine) {
  const [their, my] = [theirs.split("\n"), mine.split("\n")];
  const shared = my.findIndex((line, number) => line !== their[number]);
  return shared < 0 ? theirs : [...their, ...my.slice(shared)].join("\n");
}

// Someone else changed a field that is being edited here, and the player has chosen what to keep.
document.addEventListener("click", ({ target }) => {
  if (!target.dataset.settle) return;
  const [form, name] = [target.closest("form"), target.closest("[data-clash]").dataset.clash];
  const [draft, theirs] = [draftOf(form), defaultsOf(form)[name]];
  const kept = { mine: draft.args[name], theirs, both: joined(`${theirs}`, `${draft.args[name]}`) };
  [draft.args[name], draft.seen[name]] = [kept[target.dataset.settle], theirs];
  setDraft(keyOf(form), draft);
  if (typeof theirs === "string" && form.elements[name].matches?.("textarea, input:not([type])")) {
    setValue(form.elements[name], draft.args[name]);
  } else catchUp(form);
});

// Enter in a field would press the first of the buttons that make the move, and not the usual one.
document.addEventListener("keydown", (event) => {
  const usual = event.key === "Enter" && event.target.matches("input") && event.target.form?.querySelector("[data-decides=default]");
  if (!usual || event.isComposing || event.defaultPrevented) return;
  event.preventDefault();
  usual.click();
});

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (!form.dataset.offer) return;
  event.preventDefault();
  const [shown, key, wasTouched] = [readFields(form), keyOf(form), hasDraft(form)];
  await previews.get(form); // The last tap may have changed which fields there are.
  const args = readFields(form);
  if (Object.keys(args).some((name) => !same(args[name], shown[name]))) {
    return toast(_("The form changed as you tapped, so nothing was sent. Look it over first."));
  }
  if (submitter?.matches("[data-decides]")) {
    args[submitter.closest("[data-field]").dataset.field] = submitter.value;
  }
  if (submitter?.dataset.shortcut) {
    args[submitter.dataset.shortcut] = submitter.value;
    for (const name of JSON.parse(submitter.dataset.drops)) delete args[name];
  }
  const seen = { ...defaultsOf(form), ...draftOf(form).seen };
  form.ariaBusy = "true";
  const { tip } = form.querySelector(".tip")?.dataset ?? {};
  const made = await sendMove(form.dataset.offer, args, { dice: submitter?.dataset.dice, seen });
  // A prompt that has been answered is about to go, and brightening it first would cost a frame.
  if (made && form.closest(".prompt")) setTimeout(() => (form.ariaBusy = "false"), 300);
  else form.ariaBusy = "false";
  if (made && key !== "tray" && getDraft(key)?.form === form.dataset.form) setDraft(key);
  if (made && tip) learn(tip);
  if (made) form.dispatchEvent(new Event("moved", { bubbles: true }));
  if (form.isConnected && (!made || (key.startsWith("scene") && wasTouched))) await preview(form);
  if (form.querySelector("[data-clash]")) toast(_("Someone else has changed this too. Choose what to keep."));
});

// Slow odds are calculated in the background, so a form that still lacks them asks again.
async function awaitOdds() {
  for (const form of document.querySelectorAll("[data-offer]:has([data-pending])")) {
    await previews.get(form);
    await preview(form);
  }
  setTimeout(awaitOdds, 400);
}
awaitOdds();
