// Asking the server. Every failure is a Refusal whose message can be shown as it is.

import { t } from "./i18n.js";

export class Refusal extends Error {
  /**
   * `problems` are the fields at fault. Without any, the same request may well work next time.
   * @param {string} message @param {{status?: number, problems?: Problem[]}} [details]
   */
  constructor(message, { status = 0, problems } = {}) {
    super(message);
    this.status = status;
    this.problems = problems;
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** The server drops a job that nobody has asked about for a while. @param {unknown} error */
export const isJobGone = (error) => error instanceof Refusal && error.status === 404;

/** @param {string} path @param {RequestInit} [options] */
export async function request(path, options = {}) {
  const response = await fetch(path, options).catch(() => null);
  options.signal?.throwIfAborted();
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  options.signal?.throwIfAborted();
  throw refusal(response?.status, answer);
}

/**
 * The connection may still break while the body is read.
 * @param {Response} response @param {"json" | "blob"} kind @param {AbortSignal} [signal]
 */
export async function read(response, kind, signal) {
  const content = await response[kind]().catch(() => null);
  signal?.throwIfAborted();
  if (content === null) throw refusal();
  return content;
}

/** @param {string} path @param {AbortSignal} [signal] */
export async function ask(path, signal) {
  return read(await request(path, { signal }), "json", signal);
}

/** @param {string} path @param {object} body @param {AbortSignal} [signal] */
export async function post(path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  return read(await request(path, { method: "POST", headers, body: JSON.stringify(body), signal }), "json", signal);
}

/** @param {number} [status] @param {{busy?: boolean, error?: string, problems?: Problem[]}} [answer] */
function refusal(status, answer) {
  if (status === 413) return new Refusal(t("This file is too large."), { status });
  if (answer?.busy) return new Refusal(t("Many people are using kitgen right now. Try again in a moment."), { status });
  if (status === 400 && answer?.error) return new Refusal(answer.error, { status, problems: answer.problems });
  return new Refusal(t("kitgen doesn't answer. Check the connection, and try again."), { status });
}
