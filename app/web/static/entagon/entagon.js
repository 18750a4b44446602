// Entagon on the screen, as the rest of the page sees it, and the ways into it.

import { ask, messageOf } from "../api.js";
import { byId, setText } from "../dom.js";
import { stopWaiting } from "../game/attempt.js";
import { enterGame, startGame } from "../game/entering.js";
import { unlessUnderWay } from "../game/give_up.js";
import { backButton, sheetInView } from "../game/sheet.js";
import { on, state } from "../state.js";
import { keep } from "../storage.js";
import { Screen } from "./screen.js";
import { game, load, pause } from "./session.js";
import { askWhoPlays } from "./setup.js";

/** @type {ScreenGame} */
export const entagon = {
  view: "entagon",
  kept: () => state.kept.entagon,
  open,
  close,
  pause,
  focus: () => state.display.entagon?.focus(),
};

function open() {
  close();
  const screen = new Screen(backButton(entagon), () => setUp(game().isFromSheet ? game() : null));
  state.display.entagon = screen;
  byId("entagon-view").replaceChildren(screen.element);
  load();
  screen.element.scrollIntoView();
  screen.focus();
}

function close() {
  stopWaiting(state.entagon);
  state.entagon = {};
  state.display.entagon = undefined;
  byId("entagon-view").replaceChildren(); // it may hold somebody's hand
}

/** The kept game stays until the new one begins. @param {Parameters<typeof askWhoPlays>[0]} given */
function setUp(given) {
  if (state.kept.entagon?.isUnderWay && state.place.view !== entagon.view) enterGame(entagon);
  const seated = given && given === state.kept.entagon ? { ...given, names: [] } : given;
  unlessUnderWay(entagon, () =>
    askWhoPlays(seated, (fresh) => {
      keep({ entagon: fresh });
      enterGame(entagon);
    }),
  );
}

async function learn() {
  if (state.kept.entagon?.tutorial && state.kept.entagon.isUnderWay) return enterGame(entagon);
  const tutorial = await ask("/api/entagon/tutorial");
  if (state.place.view !== "home") return;
  startGame(entagon, () => keep({ entagon: { ...tutorial, sheet: null, isUnderWay: false } }));
}

byId("play-entagon").onclick = () => setUp(null);
byId("learn-entagon").onclick = () => {
  setText(byId("screen-problem"), "");
  learn().catch((error) => setText(byId("screen-problem"), messageOf(error)));
};

// A game that is under way with this very deck, by these very rules, goes on.
on("try-deck", (playable) => {
  const last = state.kept.entagon;
  const isSame = JSON.stringify([last?.deck, last?.rules]) === JSON.stringify([playable.deck, playable.rules]);
  if (isSame && last?.isUnderWay) enterGame(entagon);
  else setUp({ ...playable, sheet: sheetInView() });
});
on("entagon", () => state.display.entagon?.show());
