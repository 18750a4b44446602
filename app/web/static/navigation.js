// Moving between places, and changing a kit. Each step is an entry in the browser's history, so Back undoes it.

import { addressOf, placeAt } from "./kit/address.js";
import { hasCard } from "./kit/catalogue.js";
import { freshKit, withSeed, withValue } from "./kit/kit.js";
import { recall, sealed, unsealed } from "./private.js";
import { emit, state } from "./state.js";
import { keep } from "./storage.js";

export function startNavigation() {
  addEventListener("popstate", arrive);
  arrive();
}

async function arrive() {
  const entry = JSON.stringify(history.state);
  await recall(entry);
  if (entry !== JSON.stringify(history.state)) return; // the visitor has moved on meanwhile
  const isKnown = history.state?.view && (!history.state.card || hasCard(history.state.card));
  state.typedField = null;
  record(isKnown ? unsealed(entry) : placeAt(location.search), { replace: true });
  emit("arrival");
}

/** @param {Partial<Place>} changes */
export function go(changes, { replace = false } = {}) {
  if (changes.view === "home" && state.place.view === "home") return;
  keepKit();
  state.typedField = null;
  record({ ...state.place, isZoomed: false, ...changes }, { replace });
  emit("place", {});
}

/** @param {string} card */
export function openCard(card) {
  go({ view: "kit", card, kit: state.kept.kits[card] ?? freshKit(), page: 1 });
}

/** @param {number} page */
export const turnTo = (page) => go({ page, isZoomed: state.place.isZoomed }, { replace: true });

/** @param {string} name @param {Value} value */
export function setValue(name, value, { isTyping = false } = {}) {
  edit(withValue(state.place.kit, name, value), isTyping ? name : null);
}

/** @param {Doodle} doodle */
export function setDoodle(doodle, { isTyping = false } = {}) {
  edit({ ...state.place.kit, doodle }, isTyping ? "doodle" : null);
}

/** @param {string} seed */
export const setSeed = (seed) => edit(withSeed(state.place.kit, seed), null);

/**
 * Notes how the server understood the kit. That is no step of the visitor's, so it makes no entry.
 * @param {Reading} read
 */
export function noteRead(read) {
  if (JSON.stringify(read) === JSON.stringify(state.place.kit.read)) return;
  record({ ...state.place, kit: { ...state.place.kit, read } }, { replace: true });
}

/** @param {Kit} kit @param {string | null} field */
function edit(kit, field) {
  record({ ...state.place, kit }, { replace: field !== null && field === state.typedField });
  state.typedField = field;
  keepKit();
  emit("place", { isTyping: field !== null });
}

// Each card opens as it was left. Passing through its earlier kits with Back doesn't change that.
function keepKit() {
  const { view, card, kit } = state.place;
  if (view === "kit") keep({ kits: { ...state.kept.kits, [card]: kit } });
}

/** @param {Place} place @param {{replace: boolean}} how */
function record(place, { replace }) {
  state.place = place;
  try {
    history[replace ? "replaceState" : "pushState"](JSON.parse(sealed(place)), "", addressOf(place));
  } catch {
    // Safari refuses a fast run of entries. The next one makes up for it.
  }
}
