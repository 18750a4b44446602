// A game's button, with an icon and a word.

import { element } from "../dom.js";
import { icon } from "../svg.js";

/**
 * It is switched off by aria-disabled, since `disabled` would drop the keyboard's focus.
 * @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => void} action
 */
export function tool(name, label, action) {
  const button = element("button", { type: "button", class: `tool-${name}` }, icon(name), element("span", {}, label));
  button.onclick = () => button.getAttribute("aria-disabled") === "true" || action();
  return button;
}
