// Playing on the screen: which game is on the table.

import { byId } from "../dom.js";
import { leaveGame } from "../navigation.js";
import { on, state } from "../state.js";
import { askToGiveUp } from "./confirm.js";
import { game, goTo, newGame, stopWaiting } from "./session.js";
import { Table } from "./table.js";

export function resumeGame() {
  stopWaiting();
  state.play = {};
  const table = new Table({ onLeave: leave, onNewGame: () => unlessUnderWay(restart) });
  state.display.table = table;
  byId("play-view").replaceChildren(table.screen);
  goTo(game().moves);
  table.screen.scrollIntoView();
  table.focus();
}

/**
 * Only a game that is under way on this very board, between these very players, goes on.
 * @param {BoardAndNames} boardAndNames
 */
export function startGame({ board, names }) {
  const last = state.kept.game;
  if (last?.isUnderWay) resumeGame();
  const isSame = last?.isUnderWay && JSON.stringify([last.board, last.names]) === JSON.stringify([board, names]);
  if (isSame) return;
  unlessUnderWay(() => {
    newGame({ board, names });
    resumeGame();
  });
}

function restart() {
  goTo([]);
  state.display.table?.focus();
}

/** @param {() => void} action */
function unlessUnderWay(action) {
  if (!state.kept.game?.isUnderWay) action();
  else askToGiveUp(byId("play-view"), (isGivenUp) => (isGivenUp ? action() : state.display.table?.focus()));
}

function leave() {
  stopWaiting();
  leaveGame();
}

on("play", () => state.display.table?.show());
