// Shows the kept tournament. Its tables are built again only when they change, so a tap keeps the focus.

import { byId, element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { statusText } from "../sheets/jobs.js";
import { state } from "../state.js";
import { fitNames } from "./projector.js";
import { lacking, tap } from "./session.js";
import { listed, showWinners, tableCards } from "./tables.js";

const MOST_TABLES_NAMED = 20;
const MANY_LEADERS = 16;

/** @param {CupFacts} facts */
const isPlayOff = (facts) => facts.round > facts.planned_rounds;

/** @param {CupFacts} facts */
export function stageOf(facts) {
  if (facts.champion) return t("We have a champion!");
  if (isPlayOff(facts)) return `${t("Round {number}", { number: facts.round })} · ${playOffName(facts)}`;
  return t("Round {number} of {total}", { number: facts.round, total: facts.planned_rounds });
}

/** @param {CupFacts} facts */
const playOffName = (facts) => (facts.final ? t("Final") : t("Play-off"));

/** @param {Cup} cup */
export function showScreen(cup) {
  const key = `${state.place.isZoomed} ${cup.file}`;
  const isNew = key !== state.display.tournament;
  state.display.tournament = key;
  if (isNew) buildWall(cup);
  showWinners(byId("cup-round"), cup.winners);
  if (isNew) fitNames();
  showDesk(cup);
  showNotes(cup);
}

/** No name stays in the page. */
export function clearScreen() {
  state.display.tournament = undefined;
  for (const id of ["cup-title", "cup-round", "cup-leaders", "cup-notes"]) byId(id).replaceChildren();
}

/** @param {string} label @param {string[]} names */
function line(label, names) {
  return names.length ? [element("p", { class: "cup-line" }, element("b", {}, label), " ", listed(names))] : [];
}

/** What the whole class may see. @param {Cup} cup */
function buildWall(cup) {
  const { facts } = cup;
  /** @param {boolean} areFriendly */
  const cards = (areFriendly) => {
    const tables = facts.tables.filter(({ friendly }) => friendly === areFriendly);
    const heading = areFriendly ? [element("h2", {}, t("Friendly games, just for fun"))] : [];
    return tables.length ? [...heading, tableCards(tables, (table, name) => tap(cup, table, name))] : [];
  };
  const champion = element("p", { id: "cup-champion" }, element("bdi", {}, facts.champion));
  setText(byId("cup-heading"), stageOf(facts));
  setText(byId("cup-title"), cup.title);
  byId("cup-round").classList.toggle("play-off", isPlayOff(facts));
  byId("cup-round").replaceChildren(
    ...(facts.champion ? [champion] : cards(false)),
    ...line(t("Already in the next round of the play-off"), facts.waiting),
    ...cards(true),
    ...line(isPlayOff(facts) ? t("No game in this round") : t("A free round, worth one point"), facts.free),
  );
  const leaders = facts.leaders.filter(({ name }) => name !== facts.champion);
  const groups = [...new Set(leaders.map(({ points }) => points))].flatMap((count) => {
    const names = leaders.filter(({ points }) => points === count).map(({ name }) => name);
    return line(t("Points: {count}", { count }), names);
  });
  byId("cup-leaders").hidden = !groups.length;
  byId("cup-leaders").classList.toggle("many", leaders.length > MANY_LEADERS);
  byId("cup-leaders").replaceChildren(element("h2", {}, t("Standings")), ...groups);
}

/** The teacher's controls. @param {Cup} cup */
function showDesk(cup) {
  const { facts, isPrinted } = cup;
  const { isBusy, isUnsaved, status, news = "", error = "" } = state.tournament;
  const open = lacking(cup);
  const tables = [...open.slice(0, MOST_TABLES_NAMED), ...(open.length > MOST_TABLES_NAMED ? ["…"] : [])].join(", ");
  setText(byId("cup-print"), facts.champion ? t("Print the certificates") : t("Print this round"));
  setText(byId("cup-next"), facts.final ? t("Show the champion") : t("Next round"));
  setText(
    byId("cup-lacking"),
    open.length ? t("Tables without a winner: {tables}", { tables }) : t("All results are in."),
  );
  setText(byId("cup-status"), status ? statusText(status) : news);
  setText(byId("cup-error"), error);
  byId("cup-print").classList.toggle("primary", Boolean(facts.champion) || (!isPrinted && open.length > 0));
  byId("cup-print").ariaDisabled = String(Boolean(isBusy));
  byId("cup-next").classList.toggle("primary", !open.length);
  byId("cup-next").ariaDisabled = String(isBusy || open.length > 0);
  byId("cup-onward").hidden = byId("cup-lead").hidden = Boolean(facts.champion);
  byId("cup-here").hidden = Boolean(facts.champion) && !facts.absent.length;
  byId("cup-correct").hidden = !facts.played.length;
  byId("cup-kept").hidden = Boolean(isUnsaved);
  byId("cup-unsaved").hidden = !isUnsaved;
  const bar = byId("cup-progress");
  bar.hidden = !status;
  if (status?.progress) bar.setAttribute("value", String(status.progress.done / status.progress.total));
  else bar.removeAttribute("value");
}

/** @param {Cup} cup */
function showNotes({ facts, changed, later, warnings }) {
  const inUse = changed.filter((number) => facts.tables.some(({ table }) => table === number));
  const gone = changed.filter((number) => !inUse.includes(number));
  const notes = [
    inUse.length &&
      t("Print the round again. Only these tables need new boards: {tables}", { tables: inUse.join(", ") }),
    gone.length && t("These tables are no longer used: {tables}", { tables: gone.join(", ") }),
    facts.absent.length && t("Absent: {names}", { names: listed(facts.absent) }),
    later.absent?.length && t("Absent from the next round on: {names}", { names: listed(later.absent) }),
    later.join?.length && t("Joining in the next round: {names}", { names: listed(later.join) }),
    ...warnings,
  ].flatMap((note) => note || []);
  if (byId("cup-notes").textContent === notes.join("")) return;
  byId("cup-notes").replaceChildren(...notes.map((note) => element("li", {}, note)));
}
