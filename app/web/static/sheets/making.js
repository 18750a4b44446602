// Keeps one job going for what the form says now. A newer one aborts the older, whose replies then reach nobody.

import { isJobGone } from "../api.js";
import { orderOf } from "../kit/kit.js";
import { required } from "../required.js";
import { emit, state } from "../state.js";
import { runJob } from "./jobs.js";

const TYPING_MS = 450;

export function stopMaking() {
  state.run.controller?.abort();
  state.run = { state: "idle" };
}

export function make({ isTyping = false, again = false } = {}) {
  const { run, place } = state;
  const { card } = place;
  const order = orderOf(place);
  const key = JSON.stringify([card, order]);
  if (key === run.key && !again) return;
  const { made, problems, list } = order && run.card === card ? run : {};
  stopMaking();
  const controller = new AbortController();
  state.run = { card, key, order, made, problems, list, controller, state: order ? "working" : "incomplete" };
  if (order) state.run.finished = work(state.run, order, controller.signal, isTyping ? TYPING_MS : 0);
}

export function makeAgain() {
  make({ again: true });
  emit("run");
}

/** @param {Run} run @param {Order} order @param {AbortSignal} signal @param {number} delay */
async function work(run, order, signal, delay) {
  /** @param {Partial<Run>} changes */
  const update = (changes) => {
    if (signal.aborted) return;
    Object.assign(run, changes);
    emit("run");
  };
  await new Promise((resolve) => setTimeout(resolve, delay));
  /** @param {JobStatus} status */
  const onStatus = (status) => {
    const read = status.read && { ...status.read, asked: order.options };
    update({ status, read, list: status.state === "failed" ? status.list : (status.list ?? run.list) });
  };
  await runJob(order, signal, onStatus).then(
    (made) => update({ state: "done", made, problems: null }),
    (error) => {
      // Beside a file that is refused, the sheets of the file before it would pass for its own.
      const made = Object.keys(order.uploads).length ? undefined : run.made;
      update({ state: "failed", error, problems: error.problems, made });
    },
  );
}

/**
 * Runs `task` once the sheets are what the form says, and starts over if the form changes meanwhile.
 * Gives null if they can't be made, or if the visitor has gone elsewhere.
 * @template T
 * @param {(sheets: Sheets, signal: AbortSignal) => T | Promise<T>} task
 */
export async function withSheets(task) {
  const { card } = state.run;
  let mayRemake = true;
  if (state.run.state === "failed" && !state.run.problems) makeAgain();
  while (state.run.card === card && state.run.order && state.place.view === "kit") {
    const { run } = state;
    await run.finished;
    if (run !== state.run) continue;
    if (run.state !== "done") break;
    try {
      const sheets = { order: required(run.order), made: required(run.made) };
      const outcome = await task(sheets, required(run.controller).signal);
      if (run === state.run) return outcome;
    } catch (error) {
      if (run !== state.run) continue;
      if (!isJobGone(error) || !mayRemake) throw error;
      mayRemake = false;
      makeAgain();
    }
  }
  return null;
}
