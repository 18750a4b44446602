// Asking before a game is given up.

import { element } from "../dom.js";
import { t } from "../i18n.js";

/**
 * The harmless answer comes first and has the focus, so a stray Enter or Escape loses nothing.
 * @param {HTMLElement} container @param {(isGivenUp: boolean) => void} onAnswer
 */
export function askToGiveUp(container, onAnswer) {
  /** @param {string} value @param {string} text */
  const answer = (value, text) => element("button", { type: "button", onclick: () => dialog.close(value) }, text);
  const dialog = element(
    "dialog",
    { class: "play-question", "aria-labelledby": "play-question" },
    element("p", { id: "play-question" }, t("A game is under way. Give it up and start a new one?")),
    element("div", {}, answer("", t("Keep playing")), answer("yes", t("Start a new game"))),
  );
  // An open dialog in a view that Back has hidden would block the whole page.
  const dismiss = () => dialog.close("");
  window.addEventListener("popstate", dismiss);
  dialog.onclose = () => {
    window.removeEventListener("popstate", dismiss);
    dialog.remove();
    onAnswer(dialog.returnValue === "yes");
  };
  container.append(dialog);
  dialog.showModal();
}
