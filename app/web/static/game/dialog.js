// A dialog over a game.

import { element } from "../dom.js";

/**
 * It leaves the page when it closes. Closed by Escape or Back, and not by one of its `answers`, it answers "".
 * @param {string} titleId @param {Node[]} content @param {(answer: string) => void} [onClose]
 */
export function openDialog(titleId, content, onClose) {
  const dialog = element("dialog", { class: "game-dialog", "aria-labelledby": titleId }, ...content);
  dialog.onclick = ({ target }) => {
    if (target instanceof HTMLButtonElement && target.matches(".game-answers *")) dialog.close(target.value);
  };
  // It belongs to the view that Back leaves.
  const dismiss = () => dialog.close("");
  addEventListener("popstate", dismiss);
  dialog.onclose = () => {
    removeEventListener("popstate", dismiss);
    dialog.remove();
    onClose?.(dialog.returnValue);
  };
  document.body.append(dialog);
  dialog.showModal();
}

/** The row of buttons that close a dialog. @param {Texts} labels By the answer that each gives. */
export function answers(labels) {
  const buttons = Object.entries(labels).map(([value, label]) => element("button", { type: "button", value }, label));
  return element("div", { class: "game-answers" }, ...buttons);
}
