// What the server offers: its languages, cards, and each product's fields and formats.

import { ask } from "../api.js";
import { required } from "../required.js";
import { state } from "../state.js";

export async function loadCatalogue() {
  const { lang } = state.kept;
  state.catalogue = await ask(`/api/page?${new URLSearchParams(lang ? { lang } : {})}`);
}

export const catalogue = () => required(state.catalogue);

/** @param {string} id */
export const hasCard = (id) => catalogue().cards.some((card) => card.id === id);

/** @param {string} id */
export const cardNamed = (id) => required(catalogue().cards.find((card) => card.id === id));

/** @param {string} name */
export const productNamed = (name) => catalogue().products[name];

/** @param {string} product @param {string} name */
export const fieldOf = (product, name) => productNamed(product).fields.find((field) => field.name === name);

/** The one that the visitor has picked, or else the one that is usual in their country. */
export function localPaper() {
  const country = catalogue().country || browsersCountry();
  return state.kept.paper ?? (catalogue().letter_countries.includes(country) ? "Letter" : "A4");
}

// Many browsers speak American English far from America, so the clock has a say too.
function browsersCountry() {
  const isElsewhere = /^(Europe|Africa|Australia)\//.test(Intl.DateTimeFormat().resolvedOptions().timeZone);
  return isElsewhere ? "" : (navigator.language.match(/-([A-Z]{2})\b/i)?.[1].toUpperCase() ?? "");
}
