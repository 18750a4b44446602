// The buttons under the preview: play the board of the page in view or the deck, or make another.

import { ask } from "../api.js";
import { byId, element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { freshSeed, settle } from "../kit/kit.js";
import { setSeed, turnTo } from "../navigation.js";
import { emit, state } from "../state.js";
import { jobPath } from "./jobs.js";
import { withSheets } from "./making.js";
import { pageInView, pagesOf } from "./preview.js";

/** @param {Run} run */
const boardsInView = (run) => pagesOf(run)[pageInView(run) - 1]?.boards ?? [];

/** @param {Run} run */
const firstPageWithBoard = (run) => pagesOf(run).findIndex(({ boards }) => boards.length) + 1;

export function showActions() {
  const { run } = state;
  // They keep their room when they don't apply, so that nothing moves.
  byId("try").classList.toggle("absent", !firstPageWithBoard(run));
  setText(byId("try"), boardsInView(run).length ? t("Try this board") : t("Show a board"));
  const hasDeck = Boolean(run.made?.result.entagon);
  byId("try").hidden = hasDeck && !firstPageWithBoard(run);
  byId("try-deck").hidden = !hasDeck;
  const isDrawn = run.order?.options.seed && !run.order.options.pick && !settle(state.place).idle.includes("seed");
  byId("another").classList.toggle("absent", !isDrawn);
}

/** @param {Sheets} sheets @param {AbortSignal} signal */
function fetchBoardsInView({ made }, signal) {
  const replies = boardsInView(state.run).map(async (index) => {
    /** @type {BoardAndNames} */
    const game = await ask(jobPath(made.id, `/boards/${index}`), signal);
    return { index, game };
  });
  return Promise.all(replies);
}

async function tryBoard() {
  const boards = await withSheets(fetchBoardsInView);
  if (!boards || state.place.view !== "kit") return;
  if (boards.length === 1) emit("try", boards[0].game);
  else if (boards.length) askWhich(boards);
  else turnTo(firstPageWithBoard(state.run) || 1);
}

/** @param {{index: number, game: BoardAndNames}[]} boards */
function askWhich(boards) {
  const choices = boards.map(({ index, game }) => {
    const names = element("small", {}, game.names.filter(Boolean).join(", "));
    const label = t("Board {number}", { number: index + 1 });
    return element("button", { type: "button", onclick: () => emit("try", game) }, label, " ", names);
  });
  byId("which-boards").replaceChildren(...choices);
  byId("which").showModal();
}

byId("try").onclick = async () => {
  if (state.isFetchingBoards) return;
  state.isFetchingBoards = true;
  setText(byId("download-status"), "");
  await tryBoard().catch((error) => setText(byId("download-status"), error.message));
  state.isFetchingBoards = false;
};
byId("try-deck").onclick = async () => {
  const playable = await withSheets(({ made }) => made.result.entagon);
  // A second click may have waited for the same sheets.
  if (playable && state.place.view === "kit" && !document.querySelector("dialog[open]")) emit("try-deck", playable);
};
byId("another").onclick = () => setSeed(freshSeed());
byId("which-close").onclick = () => byId("which").close();
