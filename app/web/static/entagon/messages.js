// The lines of text beside the table.

import { t } from "../i18n.js";
import { state } from "../state.js";
import { awaitedSeat } from "./session.js";

export function headline() {
  const { position } = state.entagon;
  if (!position) return t("Setting up the board…");
  const seat = awaitedSeat();
  return seat === null ? position.prompt : t("Pass the device to {name}.", { name: position.seats[seat].name });
}

/** What the chosen move would do, or what to choose next. */
export function guidance() {
  const { position, draft, acting } = state.entagon;
  if (acting) return acting.text;
  if (!draft) return position?.end?.why ?? "";
  const { action, picks, target, placing, isHint } = draft;
  if (target) {
    const sentences = [isHint ? t("Hint: {move}", { move: target.text }) : target.text];
    if (placing?.sites.length) sentences.push(t("The yellow bar is the hinge."));
    if (placing && placing.sites.length > 1 && !isHint) sentences.push(t("Confirm, or lift another gold gon."));
    return sentences.join(" ");
  }
  if (action === "place") return t("Choose two gons from your hand.");
  if (action !== "remove") return t("Choose a gold gon.");
  return picks.length < 2 ? t("Choose two gold gons that meet at a tip.") : t("Choose the gon that closes the hole.");
}

/** What was played last, unless there is something more pressing to read. */
export function lastMove() {
  const { log, draft, acting, position } = state.entagon;
  return acting || draft?.target || draft?.refusal || position?.end ? "" : (log?.at(-1)?.text ?? "");
}
