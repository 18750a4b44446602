// The buttons under the preview: play the board of the page in view, or make another.

import { ask } from "../api.js";
import { byId, element, setText } from "../dom.js";
import { freshSeed } from "../kit/kit.js";
import { here, setSeed, turnTo } from "../navigation.js";
import { t } from "../i18n.js";
import { jobPath } from "./jobs.js";
import { making, withSheets } from "./making.js";
import { pageInView, pagesOf } from "./preview.js";

let play;
let isFetching = false;

export function onTry(listener) {
  play = listener;
}

const boardsInView = (run) => pagesOf(run)[pageInView(run) - 1]?.boards ?? [];
const firstPageWithBoard = (run) => pagesOf(run).findIndex(({ boards }) => boards.length) + 1;

export function showActions() {
  const run = making();
  // They keep their room when they don't apply, so that nothing moves.
  byId("try").classList.toggle("absent", !firstPageWithBoard(run));
  setText(byId("try"), boardsInView(run).length ? t("Try this board") : t("Show a board"));
  const isDrawn = run.order?.options.seed && !run.order.options.pick;
  byId("another").classList.toggle("absent", !isDrawn);
}

async function tryBoard() {
  const fetchBoards = (run, signal) => {
    const fetched = async (index) => ({ index, game: await ask(jobPath(run.made.id, `/boards/${index}`), signal) });
    return Promise.all(boardsInView(run).map(fetched));
  };
  const boards = await withSheets(fetchBoards);
  if (!boards || here().view !== "kit") return;
  if (boards.length === 1) play(boards[0].game);
  else if (boards.length) askWhich(boards);
  else turnTo(firstPageWithBoard(making()) || 1);
}

function askWhich(boards) {
  const choice = ({ index, game }) => {
    const names = element("small", {}, game.names.filter(Boolean).join(", "));
    const label = t("Board {number}", { number: index + 1 });
    return element("button", { type: "button", onclick: () => play(game) }, label, " ", names);
  };
  byId("which-boards").replaceChildren(...boards.map(choice));
  byId("which").showModal();
}

byId("try").onclick = async () => {
  if (isFetching) return;
  isFetching = true;
  setText(byId("download-status"), "");
  await tryBoard().catch((error) => setText(byId("download-status"), error.message));
  isFetching = false;
};
byId("another").onclick = () => setSeed(freshSeed());
byId("which-close").onclick = () => byId("which").close();
