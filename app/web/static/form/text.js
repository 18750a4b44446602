// A box to type in.

import { element } from "../dom.js";

const WHOLE_NUMBERS = ["crossings", "count", "seed", "rounds", "gons", "games", "budget"];

// The default is only a placeholder, so that an empty box stays empty.
export function textBox(field, change, tag = "input") {
  const box = element(tag, {
    id: field.id,
    type: tag === "input" && "text",
    placeholder: field.default || null,
    inputmode: WHOLE_NUMBERS.includes(field.name) && "numeric",
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": field.ariaLabel,
    oninput: () => change(box.value, { isTyping: true }),
  });
  const show = (value) => {
    const text = typeof value === "string" ? value : "";
    if (box.value !== text) box.value = text;
  };
  return { nodes: [box], show };
}
