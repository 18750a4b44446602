// A box to type in.

import { element } from "../dom.js";

const WHOLE_NUMBERS = ["crossings", "count", "seed", "rounds", "gons", "games", "budget"];

/**
 * What holds for an empty box is only its placeholder, so that it stays empty.
 * @param {{default: string, id?: string, name?: string, ariaLabel?: string}} field
 * @param {OnChange} change
 * @param {"input" | "textarea"} [tag]
 */
export function textBox(field, change, tag = "input") {
  const box = element(tag, {
    id: field.id,
    type: tag === "input" && "text",
    inputmode: WHOLE_NUMBERS.includes(field.name ?? "") && "numeric",
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": field.ariaLabel,
    oninput: () => change(box.value, { isTyping: true }),
  });
  /** @type {Control["show"]} */
  const show = (value, { setting } = {}) => {
    box.placeholder = value === null ? "" : setting || field.default;
    const text = typeof value === "string" ? value : "";
    if (box.value !== text) box.value = text;
  };
  return { nodes: [box], show };
}
