// Ordering a product from the server, and waiting for it.

import { ask, post, Refusal } from "../api.js";
import { t } from "../i18n.js";

const MOST_ORDERS = 3; // the server forgets a job while a phone sleeps

export const jobPath = (id, part = "") => `/api/jobs/${id}${part}`;
export const pagePath = (id, page, width) => jobPath(id, `/pages/${page}.png?width=${width}`);

// Gives `{id, result}`. The server keeps the job until `signal` is aborted.
export async function runJob(order, signal, onNews = () => {}) {
  for (let orders = 1; ; orders++) {
    try {
      return await follow(await place(order, signal), signal, onNews);
    } catch (error) {
      if (error.status !== 404 || orders === MOST_ORDERS) throw error;
    }
  }
}

// The order itself is never broken off, since only its reply tells which job to drop.
async function place(order, signal) {
  signal.throwIfAborted();
  const { id } = await post("/api/jobs", order);
  const drop = () => fetch(jobPath(id), { method: "DELETE", keepalive: true }).catch(() => {});
  if (signal.aborted) drop();
  else signal.addEventListener("abort", drop);
  signal.throwIfAborted();
  return id;
}

async function follow(id, signal, onNews) {
  for (;;) {
    const news = await ask(jobPath(id), signal);
    onNews(news);
    if (news.state === "done") return { id, result: news.result };
    if (news.state === "failed") throw failure(news);
  }
}

function failure({ problems = [], retry }) {
  const message = problems.map(({ error }) => error).join(" ") || t("That didn't work.");
  return new Refusal(message, { problems: retry || !problems.length ? undefined : problems });
}

export function statusText(news) {
  return news?.state === "queued" && news.ahead > 0
    ? t("Waiting for your turn. Ahead of you: {count}", { count: news.ahead })
    : t("Drawing…");
}
