// A game's course: what is asked of the server, and what is kept. It draws nothing and knows no rules.

import { post } from "../api.js";
import { get, set } from "../state.js";
import { t } from "../i18n.js";

const THINKING_MS = 650; // long enough to follow the computer's moves
const PATIENCE_MS = 30_000;

// What outlives a reload: { board, names, computers, moves, isUnderWay }.
export const keptGame = () => get("game");
export const keep = (changes) => set("game", { ...keptGame(), ...changes });

export class Session {
  layout = null; // the board's geometry and rules
  position = null;
  hint = null;
  failure = null; // { message, retry }
  waitingFor = null; // "position", "computer" or "hint"
  #running = null;
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isOver() {
    return this.position !== null && this.position.winner !== null;
  }

  get isComputersTurn() {
    return this.position !== null && !this.isOver && keptGame().computers[this.position.to_move];
  }

  get mayMove() {
    return this.position !== null && !this.isOver && !this.isComputersTurn && this.waitingFor !== "position";
  }

  // The number of steps before the last turn that a person began, or -1.
  get undoPoint() {
    return this.position?.steps.findLastIndex((step) => step.opens_turn && !keptGame().computers[step.seat]) ?? -1;
  }

  goTo(moves) {
    this.hint = null;
    return this.#attempt("position", async (ask) => {
      this.layout ??= await ask("board", { lang: document.documentElement.lang });
      this.#arrive(await ask("position", { moves }));
    });
  }

  play(code) {
    if (this.mayMove) this.goTo([...keptGame().moves, code]);
  }

  undo() {
    if (this.undoPoint >= 0) this.goTo(keptGame().moves.slice(0, this.undoPoint));
  }

  seat(seat, isComputer) {
    keep({ computers: keptGame().computers.map((was, other) => (other === seat ? isComputer : was)) });
    if (this.waitingFor !== "position") this.goTo(keptGame().moves);
  }

  askForHint() {
    if (!this.mayMove || this.waitingFor) return;
    this.#attempt("hint", async (ask) => {
      this.hint = await ask("hint", { moves: keptGame().moves });
    });
  }

  stop() {
    this.#running?.abort();
  }

  #computerMoves() {
    this.#attempt("computer", async (ask, signal) => {
      const pause = new Promise((wake) => setTimeout(wake, THINKING_MS));
      const [position] = await Promise.all([ask("computer", { moves: keptGame().moves }), pause]);
      signal.throwIfAborted();
      this.#arrive(position);
    });
  }

  #arrive(position) {
    this.position = position;
    keep({ moves: position.steps.map(({ code }) => code), isUnderWay: !this.isOver && this.undoPoint >= 0 });
  }

  // One task at a time. A newer one aborts the older, so a late reply changes nothing.
  async #attempt(waitingFor, task) {
    this.stop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const ask = (what, body) => inTime(post(`/api/game/${what}`, { board: keptGame().board, ...body }, signal));
    Object.assign(this, { waitingFor, failure: null });
    this.#onChange();
    try {
      await task(ask, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.failure = { message: error.message, retry: () => this.#attempt(waitingFor, task) };
    }
    if (signal.aborted) return;
    this.waitingFor = null;
    if (this.isComputersTurn && !this.failure) this.#computerMoves();
    else this.#onChange();
  }
}

// On a weak network a request may hang for minutes, and the game with it.
function inTime(reply) {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error(t("kitgen doesn't answer. Check the connection, and try again.")));
    const timer = setTimeout(giveUp, PATIENCE_MS);
    reply.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
