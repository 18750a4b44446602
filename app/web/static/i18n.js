// The page's words in the visitor's language. Give `t` whole, literal texts, so that they can be extracted.

import { state } from "./state.js";

/** @typedef {Record<string, string | number>} Fields */

const ATTRIBUTES = ["aria-label", "alt", "title", "placeholder"];

/** @param {string} english @param {Fields} [fields] */
export function t(english, fields = {}) {
  const words = state.catalogue?.words ?? {};
  const text = Object.hasOwn(words, english) ? words[english] : english;
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(fields[name] ?? whole));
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
