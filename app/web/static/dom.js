// Building elements.

import { required } from "./required.js";

/** @template {string} Id @param {Id} id */
export const byId = (id) => /** @type {ElementWithId<Id>} */ (required(document.getElementById(id)));

/**
 * Strings among the children become text nodes, so that nothing a user types is read as markup.
 * An attribute that is a function listens ("onclick"). What is false, null or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | EventListener | Absent>} [attributes]
 * @param {...(Node | string | Absent)} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.replace(/^on/, ""), value);
    else if (isGiven(value)) node.setAttribute(name, String(value));
  }
  node.append(...children.filter(isGiven));
  return node;
}

/** @template T @param {T | Absent} value @returns {value is T} */
const isGiven = (value) => value !== false && value !== null && value !== undefined;

/**
 * A screen reader says a live text again whenever it is set, so the same text is left alone.
 * @param {Node} node @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
