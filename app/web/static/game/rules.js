// The Rules button, and the dialog that it opens.

import { element } from "../dom.js";
import { t } from "../i18n.js";
import { answers, openDialog } from "./dialog.js";
import { tool } from "./tool.js";

/** @param {() => Node[]} rules What stands under the heading. */
export function rulesButton(rules) {
  const button = tool("rules", t("Rules"), () => {
    // With the focus on Close, long rules would open at their end.
    const heading = element("h2", { id: "game-rules-heading", tabindex: -1, autofocus: "" }, t("How to play"));
    openDialog(heading.id, [heading, ...rules(), answers({ close: t("Close") })]);
  });
  button.setAttribute("aria-haspopup", "dialog");
  return button;
}
