// A game's course: what is asked of the server, what is kept, and whose hand is shown. It knows no rules.

import { attempt, postInTime } from "../game/attempt.js";
import { catalogue } from "../kit/catalogue.js";
import { resend } from "../private.js";
import { required } from "../required.js";
import { emit, state } from "../state.js";
import { keep } from "../storage.js";
import { firstDraft } from "./draft.js";

const THINKING_MS = 700; // long enough to read what the move before did

export const game = () => required(state.kept.entagon);

const people = () => [...game().seats.keys()].filter((seat) => game().seats[seat] === "person");

/** Between several people, no hand is shown until its owner asks for it. */
const standingViewer = () => (people().length === 1 ? people()[0] : null);

/** Whether the position on the screen is about to be replaced. */
export const isBusy = () => state.entagon.waitingFor === "position";

/** After an undo that has failed, the position on the screen may be behind the moves. */
export function mayChoose() {
  const { position } = state.entagon;
  return Boolean(position?.actions.length) && position?.moves.length === game().moves.length && !isBusy();
}

/** The person whom the device is to be passed to, or null. */
export function awaitedSeat() {
  const { position } = state.entagon;
  return !position || position.is_computers_move || position.to_move === position.viewer ? null : position.to_move;
}

export const load = () => goTo("position", { viewer: standingViewer() });

export async function showHand() {
  if (awaitedSeat() !== null && !isBusy()) await goTo("position", { viewer: awaitedSeat() });
}

export async function undo() {
  if (state.entagon.position?.can_undo) await goTo("undo", { viewer: standingViewer() });
}

/** @param {string} move */
export const playMove = (move) => goTo("move", { move });

/** @param {boolean} isPaused */
export function pause(isPaused) {
  state.entagon.isPaused = isPaused;
  carryOn();
}

/**
 * The moves are kept before one is acted out, so that a reload meanwhile loses nothing.
 * @param {"position" | "undo" | "move" | "computer"} route @param {object} body
 */
function goTo(route, body) {
  const play = state.entagon;
  play.acting = undefined;
  return waitFor("position", async (signal) => {
    const thinking = route === "computer" && new Promise((wake) => setTimeout(wake, THINKING_MS));
    const [reply] = await Promise.all([askAbout(route, body, signal), thinking]);
    signal.throwIfAborted();
    const position = withoutStrayHand(reply);
    const isUnderWay = !position.end && (route !== "position" || game().isUnderWay);
    keep({ entagon: { ...game(), moves: position.moves, isUnderWay } });
    resend({ names: game().names }); // a server that was restarted has forgotten them
    if (play.position && (route === "move" || route === "computer")) {
      play.acting = position.log[0];
      await state.display.entagon?.act(play.position, position);
      signal.throwIfAborted();
    }
    arriveAt(position);
  });
}

/** A hand stays up while the computer decides within its owner's turn. @param {EntagonPosition} position */
function withoutStrayHand(position) {
  const { viewer, to_move, turn, is_computers_move } = position;
  const staysUp = viewer === standingViewer() || viewer === (is_computers_move ? turn : to_move);
  return staysUp ? position : { ...position, viewer: null, hand: null };
}

/** @param {EntagonPosition} position */
function arriveAt(position) {
  const play = state.entagon;
  // A lesson stays up while the rival answers it.
  const isAnswered = position.is_computers_move && play.lesson?.action;
  play.lesson = isAnswered ? play.lesson : position.lesson;
  play.log = [...(play.log ?? []).slice(0, position.log_from), ...position.log];
  play.position = position;
  play.draft = firstDraft(position);
  play.acting = undefined;
}

/** @param {"position" | "advice"} name @param {(signal: AbortSignal) => Promise<void>} task */
export const waitFor = (name, task) => attempt(state.entagon, name, task, carryOn);

function carryOn() {
  const { position, waitingFor, failure, isPaused } = state.entagon;
  if (position?.is_computers_move && !waitingFor && !failure && !isPaused) goTo("computer", {});
  else emit("entagon");
}

/**
 * @template {keyof EntagonReplies} Route
 * @param {Route} route @param {object} body @param {AbortSignal} signal
 * @returns {Promise<EntagonReplies[Route]>}
 */
export function askAbout(route, body, signal) {
  const { deck, rules, seed, seats, names, moves, tutorial } = game();
  const viewer = state.entagon.position?.viewer ?? null;
  const whole = { deck, rules, seed, seats, names, moves, tutorial, viewer, lang: catalogue().lang };
  return postInTime(`/api/entagon/${route}`, { ...whole, ...body }, signal);
}
