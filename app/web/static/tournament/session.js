// What the teacher does with a tournament. The server works out each step from its file, and keeps nothing.

import { messageOf } from "../api.js";
import { postInTime } from "../game/attempt.js";
import { t } from "../i18n.js";
import { catalogue } from "../kit/catalogue.js";
import { textFile } from "../kit/uploads.js";
import { fetchFile, runJob, save } from "../sheets/jobs.js";
import { emit, state } from "../state.js";
import { amend, kept } from "./keeping.js";

const FILE_NAME = "tournament.json";

/** @param {Upload} saved @returns {Order} */
function orderFor(saved) {
  return { product: "next-round", options: {}, uploads: { saved }, format: "pdf", lang: catalogue().lang };
}

/** Without entries, it only opens the file. @param {Upload} saved @param {Entries} entries @returns {Promise<CupStep>} */
export function stepFrom(saved, entries = {}) {
  return postInTime("/api/jobs/tournament", { ...orderFor(saved), entries }, new AbortController().signal);
}

/** At the start of a round. @param {SavedCup & {warnings: string[]}} saved @returns {Cup} */
export function freshCup({ file, facts, title, warnings }) {
  return { file, facts, title, warnings, winners: {}, later: {}, changed: [], pages: {}, isPrinted: false };
}

/** The tables that count, and have no winner yet. @param {Cup} cup */
export function lacking({ facts, winners }) {
  return facts.tables.filter(({ table, friendly }) => !friendly && !winners[table]).map(({ table }) => table);
}

/** A second tap takes it back. @param {Cup} seen @param {number} table @param {string} name */
export function tap(seen, table, name) {
  amend(seen, ({ winners }) => ({ winners: { ...winners, [table]: winners[table] === name ? undefined : name } }));
}

/**
 * The reply counts only if nothing was entered meanwhile, here or in another tab.
 * @param {Cup} seen @param {Entries} entries @param {(step: CupStep, cup: Cup) => Partial<Cup>} changes
 */
async function record(seen, entries, changes) {
  const step = await stepFrom(textFile(FILE_NAME, seen.file), entries);
  /** @param {Cup | null} cup */
  const entered = (cup) => JSON.stringify([cup?.file, cup?.winners, cup?.later]);
  if (entered(kept()) !== entered(seen)) throw new Error(t("The tournament has changed meanwhile. Check it again."));
  amend(seen, (cup) => changes(step, cup));
}

/** @param {Cup} seen */
export function nextRound(seen) {
  const won = Object.values(seen.winners).flatMap((name) => name ?? []);
  return record(seen, { won, ...seen.later }, freshCup);
}

/** A table that changes loses its tap, and needs a new board. @param {CupStep} step @param {Cup} cup */
function reseated(step, cup) {
  if (step.facts.champion || cup.facts.champion) return freshCup(step);
  const winners = Object.entries(cup.winners).filter(([table]) => !step.changed_tables.includes(Number(table)));
  const changed = new Set([...(cup.isPrinted ? [] : cup.changed), ...step.changed_tables]);
  const toPrint = { changed: [...changed].sort((one, other) => one - other), isPrinted: false };
  const { file, facts, pages, warnings } = step;
  return {
    file,
    facts,
    pages,
    warnings,
    winners: Object.fromEntries(winners),
    ...(step.changed_tables.length ? toPrint : {}),
  };
}

/** @param {Cup} seen @param {[number, string][]} correct Rounds, each with who really won their table. */
export const correctResults = (seen, correct) => record(seen, { correct }, reseated);

/** The taps and the changes for later follow the name. @param {Cup} seen @param {string} old @param {string} typed */
export function rename(seen, old, typed) {
  return record(seen, { rename: [[old, typed]] }, ({ file, facts, pages, warnings }, cup) => {
    /** @param {string} name */
    const now = (name) => (name === old ? facts.entrants[cup.facts.entrants.indexOf(old)] : name);
    const winners = Object.fromEntries(Object.entries(cup.winners).map(([table, name]) => [table, name && now(name)]));
    const later = { absent: cup.later.absent?.map(now), join: cup.later.join?.map(now) };
    return { file, facts, pages, warnings, winners, later };
  });
}

/** A change for later is tried out at once, so that a bad name is refused now. @param {Cup} seen @param {Entries} entries */
export function attend(seen, entries, { isNow = false }) {
  return record(seen, entries, (step, cup) => (isNow ? { ...reseated(step, cup), later: {} } : { later: entries }));
}

/** @param {Cup} seen */
export async function print(seen) {
  const job = new AbortController();
  const drop = () => job.abort();
  addEventListener("pagehide", drop, { signal: job.signal });
  try {
    const made = await runJob(orderFor(textFile(FILE_NAME, seen.file)), job.signal, (status) => {
      state.tournament.status = status;
      emit("tournament");
    });
    const file = await fetchFile(made, job.signal);
    if (!amend(seen, () => ({ isPrinted: true, warnings: made.result.warnings }))) {
      throw new Error(t("The tournament has changed meanwhile. Check it again."));
    }
    save(file);
    state.tournament.news = t("Downloaded: {name}", { name: file.name });
  } finally {
    drop();
  }
}

export function saveFile() {
  const cup = kept();
  if (cup) save({ name: FILE_NAME, blob: new Blob([cup.file], { type: "application/json" }) });
}

/** One at a time, so that a second click does nothing. @param {() => Promise<void>} task */
export async function run(task) {
  const { tournament } = state;
  if (tournament.isBusy) return;
  Object.assign(tournament, { isBusy: true, news: "", error: "" });
  emit("tournament");
  const error = await task().then(() => "", messageOf);
  Object.assign(tournament, { isBusy: false, status: undefined, error });
  emit("tournament");
}
