// Other boards to pick from. They are drawn on request and one at a time, since many visitors share the workers.

import { messageOf } from "../api.js";
import { byId, element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { freshSeed, without } from "../kit/kit.js";
import { setSeed } from "../navigation.js";
import { state } from "../state.js";
import { pagePath, runJob } from "./jobs.js";
import { withSheets } from "./making.js";

const OFFERED = 6;
const WIDTH = 360;

/**
 * Each is the first board of this very order with another seed, so the one that is picked is the one that is made.
 * @param {Order} order
 */
const plain = (order) => ({ ...order, options: without(order.options, ["seed", "count"]) });

export function showComparison() {
  const { order } = state.run;
  byId("compare").hidden = order?.product !== "board" || Boolean(order.options.blank || order.uploads.from);
  byId("compare-hint").hidden = order?.options.starts === "free"; // no seat is marked
  const key = order && JSON.stringify(plain(order));
  if (key !== state.comparison.key) stopComparing();
  state.comparison.key = key;
  for (const button of byId("boards").querySelectorAll("button")) {
    button.setAttribute("aria-pressed", String(button.dataset.seed === order?.options.seed));
  }
}

export function stopComparing() {
  state.comparison.controller?.abort();
  byId("boards").replaceChildren();
  setText(byId("deal-status"), "");
}

async function deal() {
  const order = await withSheets((sheets) => plain(sheets.order));
  if (!order) return;
  stopComparing();
  state.comparison.controller = new AbortController();
  const { signal } = state.comparison.controller;
  const slots = Array.from({ length: OFFERED }, () => element("button", { type: "button", disabled: "" }));
  byId("boards").append(...slots);
  setText(byId("deal-status"), t("Drawing…"));
  try {
    for (const slot of slots) await fill(slot, order, signal);
    setText(byId("deal-status"), "");
  } catch (error) {
    if (!signal.aborted) setText(byId("deal-status"), messageOf(error));
  }
}

/** @param {HTMLButtonElement} slot @param {Order} order @param {AbortSignal} signal */
async function fill(slot, order, signal) {
  const seed = freshSeed();
  const { id, result } = await runJob({ ...order, options: { ...order.options, seed } }, signal);
  const page = result.pages.findIndex(({ boards }) => boards.includes(0)) + 1;
  const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });
  const rates = (result.facts.boards?.[0].win_rates ?? []).map((rate) => percent.format(rate));
  const alt = t("Board {number}", { number: seed });
  slot.append(element("img", { src: pagePath(id, page || 1, WIDTH), alt }), element("span", {}, rates.join(" · ")));
  slot.dataset.seed = seed;
  slot.disabled = false;
  slot.onclick = () => setSeed(seed);
}

byId("deal").onclick = deal;
