// The page's words in the visitor's language. Give `t` and `tn` whole, literal texts, so that they can be extracted.

import { state } from "./state.js";

/** @typedef {Record<string, string | number>} Fields */

const ATTRIBUTES = ["aria-label", "alt", "title", "placeholder"];

/** @param {string} english @param {Fields} [fields] */
export function t(english, fields = {}) {
  return filled(formsOf(english)[0] ?? english, fields);
}

/**
 * A text whose wording depends on a number, which is its field `{count}`.
 * @param {string} one @param {string} several @param {number} count @param {Fields} [fields]
 */
export function tn(one, several, count, fields = {}) {
  const index = state.catalogue?.plurals?.[count < 200 ? count : 100 + (count % 100)];
  const translated = index === undefined ? undefined : formsOf(one)[index];
  return filled(translated ?? (count === 1 ? one : several), { count, ...fields });
}

/** Translates index.html: the text of what has `data-t`, and the attributes named by `data-t-alt` and the like. */
export function translatePage() {
  document.documentElement.lang = state.catalogue?.lang ?? "en";
  for (const node of document.querySelectorAll("[data-t]")) {
    const english = node.textContent.trim().replace(/\s+/g, " ");
    node.textContent = t(english);
  }
  for (const name of ATTRIBUTES) {
    for (const node of document.querySelectorAll(`[data-t-${name}]`)) {
      const english = node.getAttribute(`data-t-${name}`) ?? "";
      node.setAttribute(name, t(english));
    }
  }
}

/** @param {string} english */
function formsOf(english) {
  const words = state.catalogue?.words ?? {};
  return Object.hasOwn(words, english) ? [words[english]].flat() : [];
}

/** @param {string} text @param {Fields} fields */
const filled = (text, fields) => text.replace(/\{(\w+)\}/g, (whole, name) => String(fields[name] ?? whole));
