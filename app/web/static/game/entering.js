// The ways into a game: starting one, and coming back to one. Each kind of game keeps one game of its own.

import { go } from "../navigation.js";
import { state } from "../state.js";
import { keep } from "../storage.js";
import { unlessUnderWay } from "./give_up.js";
import { placeOfSheet, sheetInView } from "./sheet.js";

/** Shows the kept game, at the address of its sheet. @param {ScreenGame} game */
export function enterGame(game) {
  keep({ lastPlayed: game.view });
  go({ ...placeOfSheet(game), view: game.view }, { replace: state.place.view === game.view });
  game.open();
}

/**
 * `keepNew` replaces the kept game. One that is under way is shown first, with the question.
 * @param {ScreenGame} game @param {(sheet: GameSheet | null) => void} keepNew
 */
export function startGame(game, keepNew) {
  const sheet = sheetInView();
  if (game.kept()?.isUnderWay) enterGame(game);
  unlessUnderWay(game, () => {
    keepNew(sheet);
    enterGame(game);
  });
}

/** Where "Back to your game" leads: to a game under way if there is one, the latest first. @param {ScreenGame[]} games */
export function gameToResume(games) {
  /** @param {ScreenGame} game */
  const rank = (game) => (game.kept()?.isUnderWay ? 2 : 0) + (game.view === state.kept.lastPlayed ? 1 : 0);
  const kept = games.filter((game) => game.kept());
  return kept.sort((one, other) => rank(other) - rank(one)).at(0);
}
