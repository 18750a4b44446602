// Playing on the screen: which game is on the table.

import { askToGiveUp } from "./confirm.js";
import { keep, keptGame } from "./session.js";
import { Table } from "./table.js";

export function mountPlay(container, { onLeave }) {
  let table = null;

  const hasGame = () => Boolean(keptGame()?.board);

  function resume() {
    if (!hasGame()) return;
    table?.session.stop();
    table = new Table({ onLeave: leave, onNewGame: () => unlessUnderWay(restart) });
    container.replaceChildren(table.screen);
    table.session.goTo(keptGame().moves);
    table.screen.scrollIntoView();
    table.focus();
  }

  // Only a game that is under way on this very board, between these very players, goes on.
  function start({ board, names }) {
    const last = keptGame();
    const begin = () => {
      keep({ board, names, computers: computersFor(board, names), moves: [], isUnderWay: false });
      resume();
    };
    if (last?.isUnderWay) resume();
    const isSame = last?.isUnderWay && JSON.stringify([last.board, last.names]) === JSON.stringify([board, names]);
    if (!isSame) unlessUnderWay(begin);
  }

  function restart() {
    table.session.goTo([]);
    table.focus();
  }

  function unlessUnderWay(action) {
    if (!keptGame()?.isUnderWay) action();
    else askToGiveUp(container, (isGivenUp) => (isGivenUp ? action() : table.focus()));
  }

  function leave() {
    table.session.stop();
    onLeave();
  }

  return { start, resume, hasGame };
}

// The same party keeps its seats. Otherwise the computer takes those without a name, but for the first.
function computersFor(board, names) {
  const last = keptGame();
  const isSameParty = last?.computers.length === board.players && String(last.names) === String(names);
  return isSameParty ? last.computers : Array.from({ length: board.players }, (_, seat) => seat > 0 && !names[seat]);
}
