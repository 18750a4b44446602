// What the page's parts share: building elements, and asking the server.

export const byId = (id) => document.getElementById(id);

// Strings among the children become text nodes, so that nothing a user types is read as markup.
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export class Refusal extends Error {
  constructor(message, problems) {
    super(message);
    this.problems = problems;
  }
}

export const address = (path, values) => `/api/${path}?${new URLSearchParams(values)}`;

export async function ask(path, values, signal) {
  const response = await fetch(address(path, values), { signal }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  signal?.throwIfAborted();
  if (!answer) throw new Refusal("kitgen doesn't answer. Is kitgen serve still running?");
  if (!response.ok) throw new Refusal(answer.error, answer.problems);
  return answer;
}

let running;

// Runs one task at a time. A newer one aborts the older, so a late answer never replaces a newer one.
export async function work(task, refused = showProblem) {
  running?.abort();
  const { signal } = (running = new AbortController());
  byId("busy").hidden = false;
  byId("problem").hidden = true;
  try {
    await task(signal);
  } catch (error) {
    if (signal.aborted) return;
    say("");
    refused(error);
  } finally {
    if (!signal.aborted) byId("busy").hidden = true;
  }
}

export function say(text) {
  byId("status").textContent = text;
}

export function showProblem(error) {
  byId("problem").textContent = error.message;
  byId("problem").hidden = false;
}
