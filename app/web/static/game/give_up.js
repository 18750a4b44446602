// Asking before a game is given up.

import { element } from "../dom.js";
import { t } from "../i18n.js";
import { answers, openDialog } from "./dialog.js";

/**
 * Runs `replace` at once if no game is under way, and else only with the visitor's consent.
 * The harmless answer comes first and has the focus, so a stray Enter or Escape loses nothing.
 * @param {ScreenGame} game @param {() => void} replace
 */
export function unlessUnderWay(game, replace) {
  if (!game.kept()?.isUnderWay) return replace();
  const question = element("p", { id: "game-question" }, t("A game is under way. Give it up and start a new one?"));
  game.pause(true);
  openDialog(question.id, [question, answers({ keep: t("Keep playing"), new: t("Start a new game") })], (answer) => {
    if (answer === "new") replace();
    game.pause(false);
    game.focus();
  });
}
