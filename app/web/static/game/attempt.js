// A game's requests: one at a time, none for ever, and each can be tried again.

import { messageOf, post } from "../api.js";
import { t } from "../i18n.js";

const TIMEOUT_MS = 30_000;

/**
 * Runs `task` and notes in `requests` how it stands. A newer task aborts the older, so a late reply changes nothing.
 * `onChange` is called when the task begins, and when it has succeeded or failed.
 * @template {string} Name
 * @param {Requests<Name>} requests
 * @param {Name} waitingFor
 * @param {(signal: AbortSignal) => Promise<void>} task
 * @param {() => void} onChange
 */
export async function attempt(requests, waitingFor, task, onChange) {
  stopWaiting(requests);
  const request = new AbortController();
  Object.assign(requests, { request, waitingFor, failure: undefined });
  onChange();
  try {
    await task(request.signal);
  } catch (error) {
    if (request.signal.aborted) return;
    requests.failure = { message: messageOf(error), retry: () => attempt(requests, waitingFor, task, onChange) };
  }
  if (request.signal.aborted) return;
  requests.waitingFor = undefined;
  onChange();
}

/** @param {Requests<string>} requests */
export function stopWaiting(requests) {
  requests.request?.abort();
  requests.waitingFor = undefined;
}

/**
 * It gives up after a while: on a weak network a request may hang for minutes, and the game with it.
 * @param {string} path @param {object} body @param {AbortSignal} signal
 * @returns {ReturnType<typeof post>}
 */
export function postInTime(path, body, signal) {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error(t("kitgen doesn't answer. Check the connection, and try again.")));
    const timer = setTimeout(giveUp, TIMEOUT_MS);
    post(path, body, signal)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
