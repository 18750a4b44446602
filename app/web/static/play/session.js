// A game's course: what is asked of the server, and what is kept. It draws nothing and knows no rules.

import { attempt, postInTime } from "../game/attempt.js";
import { catalogue } from "../kit/catalogue.js";
import { required } from "../required.js";
import { emit, state } from "../state.js";
import { keep } from "../storage.js";

const THINKING_MS = 650; // long enough to follow the computer's moves

export const game = () => required(state.kept.game);

/** @param {Partial<Game>} changes */
const changeGame = (changes) => keep({ game: { ...game(), ...changes } });

/**
 * The same party keeps its seats. Otherwise the computer takes those without a name, but for the first.
 * @param {BoardAndNames} boardAndNames @param {GameSheet | null} sheet
 */
export function newGame({ board, names }, sheet) {
  const last = state.kept.game;
  const isSameParty = last?.computers.length === board.players && String(last.names) === String(names);
  const unnamed = Array.from({ length: board.players }, (_, seat) => seat > 0 && !names[seat]);
  const computers = isSameParty ? last.computers : unnamed;
  keep({ game: { board, names, sheet, computers, moves: [], isUnderWay: false } });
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
  return waitFor("position", async (signal) => {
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
  await waitFor("hint", async (signal) => {
    state.play.hint = await askAbout("hint", { moves: game().moves }, signal);
  });
}

/** @param {boolean} isPaused */
export function pause(isPaused) {
  state.play.isPaused = isPaused;
  carryOn();
}

function letComputerMove() {
  return waitFor("computer", async (signal) => {
    const thinking = new Promise((wake) => setTimeout(wake, THINKING_MS));
    const [position] = await Promise.all([askAbout("computer", { moves: game().moves }, signal), thinking]);
    signal.throwIfAborted();
    arriveAt(position);
  });
}

/** @param {Position} position */
function arriveAt(position) {
  state.play.position = position;
  changeGame({ moves: position.steps.map(({ code }) => code), isUnderWay: !isOver() && position.steps.length > 0 });
}

/** @param {"position" | "computer" | "hint"} name @param {(signal: AbortSignal) => Promise<void>} task */
const waitFor = (name, task) => attempt(state.play, name, task, carryOn);

function carryOn() {
  const { waitingFor, failure, isPaused } = state.play;
  if (isComputersTurn() && !waitingFor && !failure && !isPaused) letComputerMove();
  else emit("play");
}

/**
 * @template {keyof Replies} Route
 * @param {Route} route @param {object} body @param {AbortSignal} signal
 * @returns {Promise<Replies[Route]>}
 */
const askAbout = (route, body, signal) => postInTime(`/api/game/${route}`, { board: game().board, ...body }, signal);

/** @typedef {{board: Layout, position: Position, computer: Position, hint: Hint}} Replies */
