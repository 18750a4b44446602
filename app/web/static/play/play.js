// Entanglement on the screen, as the rest of the page sees it.

import { byId } from "../dom.js";
import { stopWaiting } from "../game/attempt.js";
import { enterGame, startGame } from "../game/entering.js";
import { unlessUnderWay } from "../game/give_up.js";
import { backButton } from "../game/sheet.js";
import { on, state } from "../state.js";
import { game, goTo, newGame, pause } from "./session.js";
import { Table } from "./table.js";

/** @type {ScreenGame} */
export const entanglement = {
  view: "play",
  kept: () => state.kept.game,
  open,
  close,
  pause,
  focus: () => state.display.table?.focus(),
};

function open() {
  close();
  const table = new Table(backButton(entanglement), () => unlessUnderWay(entanglement, restart));
  state.display.table = table;
  byId("play-view").replaceChildren(table.screen);
  goTo(game().moves);
  table.screen.scrollIntoView();
  table.focus();
}

function close() {
  stopWaiting(state.play);
  state.play = {};
  state.display.table = undefined;
}

function restart() {
  goTo([]);
  entanglement.focus();
}

// Only a game that is under way on this very board, between these very players, goes on.
on("try", ({ board, names }) => {
  const last = state.kept.game;
  const isSame = last?.isUnderWay && JSON.stringify([last.board, last.names]) === JSON.stringify([board, names]);
  if (isSame) enterGame(entanglement);
  else startGame(entanglement, (sheet) => newGame({ board, names }, sheet));
});
on("play", () => state.display.table?.show());
