// Keeps one job going for what the form says now. A newer one aborts the older, whose replies then reach nobody.

import { orderOf } from "../kit/kit.js";
import { here } from "../navigation.js";
import { runJob } from "./jobs.js";

const TYPING_MS = 450;
const IDLE = { state: "idle" };

// `state` is "idle", "inviting" (a file is needed), "working", "done" or "failed".
// `made` is the card's latest `{id, result}`, `problems` its latest refusal, and `list` its class list as read.
// These stay while it is working.
// `read` is what the server has made of this very order. That comes before the sheets do.
let run = IDLE;
let notify;

export const making = () => run;

export function watchMaking(listener) {
  notify = listener;
}

export function stopMaking() {
  run.controller?.abort();
  run = IDLE;
}

export function make({ isTyping = false, again = false } = {}) {
  const { card } = here();
  const order = orderOf(here());
  const key = JSON.stringify([card, order]);
  if (key === run.key && !again) return;
  const { made, problems, list } = order && run.card === card ? run : {};
  stopMaking();
  const state = order ? "working" : "inviting";
  run = { card, key, order, made, problems, list, state, controller: new AbortController() };
  if (order) run.finished = work(run, isTyping ? TYPING_MS : 0);
}

export function makeAgain() {
  make({ again: true });
  notify();
}

async function work(own, delay) {
  const { signal } = own.controller;
  const update = (changes) => {
    if (signal.aborted) return;
    Object.assign(own, changes);
    notify();
  };
  await new Promise((resolve) => setTimeout(resolve, delay));
  const hear = (news) => {
    const read = news.read && { ...news.read, asked: own.order.options };
    update({ news, read, list: news.state === "failed" ? news.list : (news.list ?? own.list) });
  };
  await runJob(own.order, signal, hear).then(
    (made) => update({ state: "done", made, problems: null }),
    (error) => update({ state: "failed", error, problems: error.problems }),
  );
}

// Runs `task(run, signal)` once the sheets are what the form says, and starts over if the form changes meanwhile.
// Gives null if they can't be made, or if the visitor has gone elsewhere.
export async function withSheets(task) {
  const { card } = run;
  let mayRemake = true;
  if (run.state === "failed" && !run.problems) makeAgain();
  while (run.card === card && run.order && here().view === "kit") {
    const own = run;
    await own.finished;
    if (own !== run) continue;
    if (own.state !== "done") break;
    try {
      const outcome = await task(own, own.controller.signal);
      if (own === run) return outcome;
    } catch (error) {
      if (own !== run) continue;
      if (error.status !== 404 || !mayRemake) throw error;
      mayRemake = false; // the server has forgotten the job
      makeAgain();
    }
  }
  return null;
}
