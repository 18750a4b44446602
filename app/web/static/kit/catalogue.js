// What the server offers: its languages, cards, and each product's fields and formats.

import { ask } from "../api.js";

let description;

export async function loadCatalogue(lang) {
  description = await ask(`/api/page?${new URLSearchParams(lang ? { lang } : {})}`);
}

export const catalogue = () => description;
export const cardNamed = (id) => description.cards.find((card) => card.id === id);
export const productNamed = (name) => description.products[name];
export const fieldOf = (product, name) => productNamed(product).fields.find((field) => field.name === name);

// Many browsers translatePage American English far from America, so the clock has a say too.
export function localPaper() {
  const country = navigator.language.match(/-([A-Z]{2})\b/i)?.[1].toUpperCase();
  const isElsewhere = /^(Europe|Africa|Australia)\//.test(Intl.DateTimeFormat().resolvedOptions().timeZone);
  return description.letter_countries.includes(country) && !isElsewhere ? "Letter" : "A4";
}
