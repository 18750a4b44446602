// Asking the server. Every failure is a Refusal whose message can be shown as it is.

import { t } from "./i18n.js";

export class Refusal extends Error {
  // `problems` are the fields at fault. Without any, the same request may well work next time.
  constructor(message, { status = 0, problems } = {}) {
    super(message);
    Object.assign(this, { status, problems });
  }
}

export async function request(path, options = {}) {
  const response = await fetch(path, options).catch(() => null);
  options.signal?.throwIfAborted();
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  options.signal?.throwIfAborted();
  throw refusal(response?.status, answer);
}

// Reads a reply as "json" or "blob". The connection may still break here.
export async function read(response, kind, signal) {
  const content = await response[kind]().catch(() => null);
  signal?.throwIfAborted();
  if (content === null) throw refusal();
  return content;
}

export async function ask(path, signal) {
  return read(await request(path, { signal }), "json", signal);
}

export async function post(path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  return read(await request(path, { method: "POST", headers, body: JSON.stringify(body), signal }), "json", signal);
}

function refusal(status, answer) {
  if (status === 413) return new Refusal(t("This file is too large."), { status });
  if (answer?.busy) return new Refusal(t("Many people are using kitgen right now. Try again in a moment."), { status });
  if (status === 400 && answer?.error) return new Refusal(answer.error, { status, problems: answer.problems });
  return new Refusal(t("kitgen doesn't answer. Check the connection, and try again."), { status });
}
