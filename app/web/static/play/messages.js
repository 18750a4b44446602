// A game in words.

import { t } from "../i18n.js";
import { state } from "../state.js";
import { game, isComputersTurn, isOver, undoPoint } from "./session.js";

/** @param {number} seat */
export const nameOf = (seat) => game().names?.[seat] || t("Player {number}", { number: seat + 1 });

export function headline() {
  const { position } = state.play;
  if (!position) return t("Setting up the board…");
  const name = nameOf(position.to_move);
  if (isOver()) return t("{name} wins!", { name });
  return isComputersTurn() ? t("{name} is thinking…", { name }) : t("Your turn, {name}", { name });
}

/** @param {Layout} [layout] */
export function rulesOf(layout) {
  const moving = t(
    "To move, trace a gold line to its end, or tap its arrow. Or choose with the arrow keys, and press Enter.",
  );
  return layout ? [layout.rules, moving] : [moving];
}

/** The steps since the seat that is to move last had a whole turn. @param {Position} position */
export function latestRound({ steps, to_move: seat }) {
  const others = steps.findLastIndex((step) => step.seat !== seat);
  return steps.slice(steps.findLastIndex((step, index) => index < others && step.seat === seat) + 1);
}

/** What anybody at the table would call out. @param {Step} step */
export function events(step) {
  return [
    ...(step.split ? [t("{name} used a Split.", { name: nameOf(step.seat) })] : []),
    ...step.lost_heads.map((seat) => t("{name} lost a head.", { name: nameOf(seat) })),
    ...step.put_out.map((seat) => t("{name} can't move and is out.", { name: nameOf(seat) })),
  ];
}

/**
 * A person's own turn is included, or a head lost by it would vanish as soon as the computer has replied.
 * @param {Position} position
 */
export function recentEvents(position) {
  const { steps } = position;
  if (isOver()) return steps.slice(-1).flatMap(events);
  const count = Math.max(latestRound(position).length, undoPoint() < 0 ? 0 : steps.length - undoPoint());
  return steps.slice(steps.length - count).flatMap(events);
}

/** For those who can't see the board. @param {Step} step */
export function spoken(step) {
  const fields = { name: nameOf(step.seat), from: (step.origin ?? 0) + 1, to: step.end + 1 };
  const move =
    step.segment === null
      ? t("{name} starts on crossing {to}.", fields)
      : t("{name} went from crossing {from} to crossing {to}.", fields);
  return [move, ...events(step)].join(" ");
}

/** For those who can't see the board, once the game is over. @param {Position} position */
export function stuckHeads({ stuck }) {
  if (!isOver()) return [];
  return stuck.flatMap((nodes, seat) =>
    nodes.map((node) => t("{name} got stuck on crossing {number}.", { name: nameOf(seat), number: node + 1 })),
  );
}

/** @param {Offer} offer */
export function offerName({ segment, origin, end, onward, split }) {
  const fields = { segment: (segment ?? 0) + 1, from: (origin ?? 0) + 1, to: end + 1, count: onward };
  if (segment === null) return t("Start on crossing {to}. Ways on: {count}", fields);
  return split
    ? t("Split along segment {segment}, from crossing {from} to {to}. Ways on: {count}", fields)
    : t("Segment {segment}, from crossing {from} to {to}. Ways on: {count}", fields);
}

/** @param {Position} position @param {boolean} isSplitting */
export function guidance(position, isSplitting) {
  const { hint, waitingFor } = state.play;
  if (isOver()) return position.stuck.flat().length ? t("Each × shows where a head got stuck.") : "";
  if (isComputersTurn()) return "";
  if (waitingFor === "hint") return t("Looking for a good move…");
  if (hint) return hint.wins ? t("With the star you can force a win.") : t("The star marks a good try.");
  const { offers, steps, to_move: seat } = position;
  if (offers[0].segment === null) return t("Choose a gold crossing to start on.");
  if (offers.every(({ split }) => split)) return t("Only a Split can save you. Choose a gold arrow.");
  if (isSplitting) return t("Choose a gold arrow for your Split.");
  if (steps.at(-1)?.seat === seat) return t("Now move your other head.");
  const isFirst = !steps.some((step) => step.seat === seat && step.segment !== null);
  return isFirst ? t("Choose a gold arrow. Whoever can't move is out.") : t("Choose a gold arrow.");
}
