// Where the visitor is: `{view, card, kit, page, isZoomed}`. Each entry of the browser's history holds one such place.

import { addressOf, placeAt } from "./kit/address.js";
import { cardNamed } from "./kit/catalogue.js";
import { freshKit, withSeed, withValue } from "./kit/kit.js";
import { recall, sealed, unsealed } from "./private.js";
import { get, set } from "./state.js";

let listeners;
let typedField; // all that is typed into one field makes one entry

export const here = () => get("place");

export function startNavigation(given) {
  listeners = given;
  addEventListener("popstate", arrive);
  arrive();
}

async function arrive() {
  const entry = JSON.stringify(history.state);
  await recall(entry);
  if (entry !== JSON.stringify(history.state)) return; // the visitor has moved on meanwhile
  const isKnown = history.state?.view && (!history.state.card || cardNamed(history.state.card));
  typedField = null;
  record(isKnown ? unsealed(entry) : placeAt(location.search), { replace: true });
  listeners.onArrival();
}

export function go(changes, { replace = false } = {}) {
  if (changes.view === "home" && here().view === "home") return;
  keepKit();
  typedField = null;
  record({ ...here(), isZoomed: false, ...changes }, { replace });
  listeners.onChange();
}

export function openCard(card) {
  go({ view: "kit", card, kit: get("kits")?.[card] ?? freshKit(), page: 1 });
}

export const turnTo = (page) => go({ page, isZoomed: here().isZoomed }, { replace: true });

export function setValue(name, value, { isTyping = false } = {}) {
  edit(withValue(here().kit, name, value), isTyping ? name : null);
}

export const setSeed = (seed) => edit(withSeed(here().kit, seed), null);

// The server has read the kit's order. That is no step of the visitor's, so it makes no entry.
export function noteRead(read) {
  if (JSON.stringify(read) === JSON.stringify(here().kit.read)) return;
  record({ ...here(), kit: { ...here().kit, read } }, { replace: true });
}

function edit(kit, field) {
  record({ ...here(), kit }, { replace: field !== null && field === typedField });
  typedField = field;
  keepKit();
  listeners.onChange({ isTyping: field !== null });
}

// Each card opens as it was left. Passing through its earlier kits with Back doesn't change that.
function keepKit() {
  const { view, card, kit } = here();
  if (view === "kit") set("kits", { ...get("kits"), [card]: kit });
}

function record(place, { replace }) {
  set("place", place);
  try {
    history[replace ? "replaceState" : "pushState"](JSON.parse(sealed(place)), "", addressOf(place));
  } catch {
    // Safari refuses a fast run of entries. The next one makes up for it.
  }
}
