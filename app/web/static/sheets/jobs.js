// Ordering a product from the server, and waiting for it.

import { ask, isJobGone, post, Refusal, read, request } from "../api.js";
import { element } from "../dom.js";
import { t } from "../i18n.js";

const KEPT_MS = 60_000; // long enough for the browser to have saved it
const MOST_ORDERS = 3; // the server forgets a job while a phone sleeps

/** @param {string} id */
export const jobPath = (id, part = "") => `/api/jobs/${id}${part}`;

/** @param {string} id @param {number} page @param {number} width */
export const pagePath = (id, page, width) => jobPath(id, `/pages/${page}.png?width=${width}`);

/**
 * The server keeps the job until `signal` is aborted.
 * @param {Order} order
 * @param {AbortSignal} signal
 * @param {(status: JobStatus) => void} [onStatus]
 * @returns {Promise<Made>}
 */
export async function runJob(order, signal, onStatus = () => {}) {
  for (let orders = 1; ; orders++) {
    try {
      return await follow(await place(order, signal), signal, onStatus);
    } catch (error) {
      if (!isJobGone(error) || orders === MOST_ORDERS) throw error;
    }
  }
}

/**
 * The order itself is never broken off, since only its reply tells which job to drop.
 * @param {Order} order @param {AbortSignal} signal @returns {Promise<string>}
 */
async function place(order, signal) {
  signal.throwIfAborted();
  const { id } = await post("/api/jobs", order);
  const drop = () => fetch(jobPath(id), { method: "DELETE", keepalive: true }).catch(() => {});
  if (signal.aborted) drop();
  else signal.addEventListener("abort", drop);
  signal.throwIfAborted();
  return id;
}

/** @param {string} id @param {AbortSignal} signal @param {(status: JobStatus) => void} onStatus */
async function follow(id, signal, onStatus) {
  for (;;) {
    /** @type {JobStatus} */
    const status = await ask(jobPath(id), signal);
    onStatus(status);
    if (status.state === "done") return { id, result: status.result };
    if (status.state === "failed") throw failure(status);
  }
}

/** @param {{problems?: Problem[], retry?: boolean}} status */
function failure({ problems = [], retry }) {
  const message = problems.map(({ error }) => error).join(" ") || t("That didn't work.");
  return new Refusal(message, { problems: retry || !problems.length ? undefined : problems });
}

/** @param {Made} made @param {AbortSignal} signal */
export async function fetchFile({ id, result }, signal) {
  return { name: result.filename, blob: await read(await request(jobPath(id, "/file"), { signal }), "blob", signal) };
}

/** @param {{name: string, blob: Blob}} file */
export function save({ name, blob }) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** @param {JobStatus} [status] */
export function statusText(status) {
  if (status?.state === "working" && status.progress?.of_pages) {
    const { done, total } = status.progress;
    return t("Drawing page {number} of {total}…", { number: Math.min(done + 1, total), total });
  }
  return status?.state === "queued" && status.ahead > 0
    ? t("Waiting for your turn. Ahead of you: {count}", { count: status.ahead })
    : t("Drawing…");
}

/** @param {HTMLProgressElement} bar @param {Progress | null} [progress] */
export function showProgress(bar, progress) {
  if (progress && progress.total > 1) Object.assign(bar, { max: progress.total, value: progress.done });
  else bar.removeAttribute("value");
}
