// A round's tables, with a button for each player.

import { element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { shrinking } from "./names.js";

/** @param {CupTable[]} tables @param {(table: number, name: string) => void} onTap */
export function tableCards(tables, onTap) {
  /** @param {CupTable} table */
  const card = ({ table, names, friendly }) => {
    const seats = names.map((name, seat) => {
      const mark = element("i", { "aria-hidden": "true", "data-seat": seat + 1 });
      const onclick = () => onTap(table, name);
      return element("button", { type: "button", value: name, onclick }, mark, shrinking(name));
    });
    const label = t("Table {number}", { number: table });
    const number = element("b", { "aria-hidden": "true" }, String(table));
    const look = friendly ? "cup-table friendly" : "cup-table";
    return element("div", { class: look, role: "group", "aria-label": label, "data-table": table }, number, ...seats);
  };
  return element("div", { class: "cup-tables" }, ...tables.map(card));
}

/** @param {HTMLElement} cards @param {Cup["winners"]} winners */
export function showWinners(cards, winners) {
  for (const seat of cards.querySelectorAll("button")) {
    const hasWon = winners[Number(seat.parentElement?.dataset.table)] === seat.value;
    seat.setAttribute("aria-pressed", String(hasWon));
    if (seat.firstChild) setText(seat.firstChild, hasWon ? "✓" : "");
  }
}

/** Each stays on one line, and keeps its own direction of writing. @param {string[]} names */
export const listed = (names) => names.map((name) => `\u2068${name.replaceAll(" ", "\u00a0")}\u2069`).join(", ");
