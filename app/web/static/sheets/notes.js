// What to know before printing: how to turn the paper, warnings, and what to buy.

import { byId, element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { state } from "../state.js";

export function showNotes() {
  const result = state.run.made?.result;
  setText(byId("command"), result && state.run.state === "done" ? result.command : "…");
  byId("for-commands").hidden = !result?.command;
  if (result === state.display.notesOf) return;
  state.display.notesOf = result;
  showIfAny("two-sided", result?.facts.book ? null : twoSidedAdvice(result?.two_sided));
  showIfAny("book-seed", result?.facts.book ? seedAdvice(result.facts.seed) : null);
  showIfAny("magnet-warning", result?.magnet_warning);
  byId("warnings").replaceChildren(...(result?.warnings ?? []).map((text) => element("li", {}, text)));
  const purchases = result?.facts.shopping_list ?? [];
  byId("shopping").hidden = !purchases.length;
  byId("shopping-list").replaceChildren(...purchases.map(row));
}

/** @param {Result["two_sided"]} [edge] */
function twoSidedAdvice(edge) {
  if (edge === "long") return t("Print two-sided, turning on the long edge.");
  return edge === "short" ? t("Print two-sided, turning on the short edge.") : null;
}

/** @param {number} [seed] */
const seedAdvice = (seed) =>
  t("This book's lucky number is {seed}. It isn't printed, so keep it to make the book again.", { seed: String(seed) });

/** @param {string} id @param {string | null} [text] */
function showIfAny(id, text) {
  byId(id).hidden = !text;
  setText(byId(id), text ?? "");
}

/** @param {Purchase} purchase */
const row = ({ amount, item }) => element("tr", {}, element("th", { scope: "row" }, amount), element("td", {}, item));
