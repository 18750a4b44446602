// A game's course: what is asked of the server, and what is kept. It draws nothing and knows no rules.

import { messageOf, post } from "../api.js";
import { t } from "../i18n.js";
import { catalogue } from "../kit/catalogue.js";
import { required } from "../required.js";
import { emit, state } from "../state.js";
import { keep } from "../storage.js";

const THINKING_MS = 650; // long enough to follow the computer's moves
const TIMEOUT_MS = 30_000;

export const game = () => required(state.kept.game);

/** @param {Partial<Game>} changes */
const changeGame = (changes) => keep({ game: { ...game(), ...changes } });

/**
 * The same party keeps its seats. Otherwise the computer takes those without a name, but for the first.
 * @param {BoardAndNames} boardAndNames
 */
export function newGame({ board, names }) {
  const last = state.kept.game;
  const isSameParty = last?.computers.length === board.players && String(last.names) === String(names);
  const unnamed = Array.from({ length: board.players }, (_, seat) => seat > 0 && !names[seat]);
  keep({ game: { board, names, computers: isSameParty ? last.computers : unnamed, moves: [], isUnderWay: false } });
}

export const isOver = () => typeof state.play.position?.winner === "number";

export function isComputersTurn() {
  const { position } = state.play;
  return position !== undefined && !isOver() && game().computers[position.to_move];
}

export function mayMove() {
  const { position, waitingFor } = state.play;
  return position !== undefined && !isOver() && !isComputersTurn() && waitingFor !== "position";
}

/** The number of steps before the last turn that a person began, or -1. */
export function undoPoint() {
  return state.play.position?.steps.findLastIndex((step) => step.opens_turn && !game().computers[step.seat]) ?? -1;
}

/** @param {string[]} moves */
export function goTo(moves) {
  state.play.hint = undefined;
  return attempt("position", async (signal) => {
    state.play.layout ??= await askAbout("board", { lang: catalogue().lang }, signal);
    arriveAt(await askAbout("position", { moves }, signal));
  });
}

/** @param {string} code */
export async function playMove(code) {
  if (mayMove()) await goTo([...game().moves, code]);
}

export async function undo() {
  if (undoPoint() >= 0) await goTo(game().moves.slice(0, undoPoint()));
}

/** @param {number} seat @param {boolean} isComputer */
export async function setPlayer(seat, isComputer) {
  changeGame({ computers: game().computers.map((was, other) => (other === seat ? isComputer : was)) });
  if (state.play.waitingFor !== "position") await goTo(game().moves);
}

export async function askForHint() {
  if (!mayMove() || state.play.waitingFor) return;
  await attempt("hint", async (signal) => {
    state.play.hint = await askAbout("hint", { moves: game().moves }, signal);
  });
}

export const stopWaiting = () => state.play.request?.abort();

function letComputerMove() {
  return attempt("computer", async (signal) => {
    const pause = new Promise((wake) => setTimeout(wake, THINKING_MS));
    const [position] = await Promise.all([askAbout("computer", { moves: game().moves }, signal), pause]);
    signal.throwIfAborted();
    arriveAt(position);
  });
}

/** @param {Position} position */
function arriveAt(position) {
  state.play.position = position;
  changeGame({ moves: position.steps.map(({ code }) => code), isUnderWay: !isOver() && undoPoint() >= 0 });
}

/**
 * One task at a time. A newer one aborts the older, so a late reply changes nothing.
 * @param {"position" | "computer" | "hint"} waitingFor
 * @param {(signal: AbortSignal) => Promise<void>} task
 * @returns {Promise<void>}
 */
async function attempt(waitingFor, task) {
  stopWaiting();
  const request = new AbortController();
  Object.assign(state.play, { request, waitingFor, failure: undefined });
  emit("play");
  try {
    await task(request.signal);
  } catch (error) {
    if (request.signal.aborted) return;
    state.play.failure = { message: messageOf(error), retry: () => attempt(waitingFor, task) };
  }
  if (request.signal.aborted) return;
  state.play.waitingFor = undefined;
  if (isComputersTurn() && !state.play.failure) await letComputerMove();
  else emit("play");
}

/**
 * It gives up after a while: on a weak network a request may hang for minutes, and the game with it.
 * @template {keyof Replies} Route
 * @param {Route} route @param {object} body @param {AbortSignal} signal
 * @returns {Promise<Replies[Route]>}
 */
function askAbout(route, body, signal) {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error(t("kitgen doesn't answer. Check the connection, and try again.")));
    const timer = setTimeout(giveUp, TIMEOUT_MS);
    const reply = post(`/api/game/${route}`, { board: game().board, ...body }, signal);
    reply.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @typedef {{board: Layout, position: Position, computer: Position, hint: Hint}} Replies */
