// What a screen reader is told as a game goes on.

import { element } from "../dom.js";

const MOST_LINES = 12;

export function announcer() {
  const node = element("div", { class: "play-announcer", role: "log" });

  /** Added, not replaced: a screen reader may still be saying the move before. @param {string} text */
  function say(text) {
    node.append(element("p", {}, text));
    if (node.children.length > MOST_LINES) node.firstChild?.remove();
  }

  return { node, say };
}
