// What a person's taps do to the move in the making. Whatever isn't on offer, the server explains.

import { stopWaiting } from "../game/attempt.js";
import { t } from "../i18n.js";
import { required } from "../required.js";
import { emit, state } from "../state.js";
import { firstDraft, fitting, settled, targetsOf } from "./draft.js";
import { askAbout, mayChoose, playMove, waitFor } from "./session.js";

const position = () => required(state.entagon.position);
const draft = () => required(state.entagon.draft);

/** @param {EntagonAction} action */
export async function chooseAction(action) {
  if (!mayChoose()) return;
  const { why, targets } = required(position().actions.find((each) => each.action === action));
  if (why) redraft({ ...draft(), refusal: why });
  else if (action === "place" && targets.length === 1) await preview({ gons: targets[0].gons });
  else redraft({ action, picks: [], target: settled(targets, []) });
}

/** @param {number} gon */
export async function pickInHand(gon) {
  if (!mayChoose()) return;
  const picks = draft().action === "place" ? draft().picks : [];
  if (picks.includes(gon)) return redraft({ action: "place", picks: picks.filter((each) => each !== gon) });
  const gons = [...picks.slice(-1), gon];
  if (!fitting(targetsOf(position(), "place"), gons).length) await explain("place", gons);
  else if (gons.length === 2) await preview({ gons });
  else redraft({ action: "place", picks: gons });
}

/** @param {number} gon */
export async function pickOnTable(gon) {
  if (!mayChoose()) return;
  if (draft().target?.gons.length === 0) cancel();
  const { action, picks, target } = draft();
  if (action === "place") return pickSite(gon);
  if (picks.includes(gon)) {
    if (target?.gons.length === 1) return confirm();
    return redraft({ action, picks: picks.slice(0, picks.indexOf(gon)) });
  }
  const [targets, gons] = [targetsOf(position(), action), target ? [gon] : [...picks, gon]];
  if (fitting(targets, gons).length) redraft({ action, picks: gons, target: settled(targets, gons) });
  else await explain(action, gons);
}

/** A tap on one of the two new gons turns it. @param {number} gon */
async function pickSite(gon) {
  const { placing } = draft();
  if (!placing) return redraft({ ...draft(), refusal: t("Choose two gons from your hand.") });
  const { gons, site } = placing.choice;
  if (gons.includes(gon)) await change(gon === gons[0] && site !== null ? "turn-first" : "turn-second");
  else if (gon === site) redraft({ ...draft(), refusal: undefined });
  else if (placing.sites.some((each) => each.gon === gon)) await preview({ gons, site: gon });
  else await explain("place", [...gons, gon]);
}

/** @param {string} id One of the placing's `changes`. */
export async function change(id) {
  const chosen = state.entagon.draft?.placing?.changes.find((each) => each.id === id);
  if (chosen && mayChoose()) await preview(chosen.choice);
}

export function cancel() {
  if (mayChoose()) redraft(required(firstDraft(position())));
}

/** Not while another preview is on its way: what is played must have been seen. */
export async function confirm() {
  const { draft, waitingFor } = state.entagon;
  if (!draft?.target || waitingFor || !mayChoose()) return;
  if (draft.placing?.nudge) redraft({ ...draft, refusal: draft.placing.nudge });
  else await playMove(draft.target.code);
}

export async function askForHint() {
  if (!mayChoose()) return;
  await advise(async (signal) => {
    const target = await askAbout("hint", {}, signal);
    if (!target.choice) return { action: target.action, picks: target.gons, target, isHint: true };
    const hinted = await placingDraft(target.choice, signal);
    // Belts that part would read as advice against it.
    return { ...hinted, target: required(hinted.placing).gain < 0 ? target : hinted.target, isHint: true };
  });
}

/** @param {PlacingChoice} choice */
const preview = (choice) => advise((signal) => placingDraft(choice, signal));

/** @param {PlacingChoice} choice @param {AbortSignal} signal @returns {Promise<Draft>} */
async function placingDraft(choice, signal) {
  const placing = await askAbout("placing", { choice }, signal);
  return { action: "place", picks: placing.choice.gons, target: placing, placing, refusal: placing.nudge };
}

/** @param {EntagonAction} action @param {number[]} gons */
function explain(action, gons) {
  return advise(async (signal) => {
    const { why } = await askAbout("why", { action, gons }, signal);
    return { ...draft(), refusal: why };
  });
}

/** @param {(signal: AbortSignal) => Promise<Draft>} nextDraft */
function advise(nextDraft) {
  return waitFor("advice", async (signal) => {
    const next = await nextDraft(signal);
    signal.throwIfAborted();
    state.entagon.draft = next;
  });
}

/** @param {Draft} next */
function redraft(next) {
  stopWaiting(state.entagon);
  Object.assign(state.entagon, { draft: next, failure: undefined });
  emit("entagon");
}
