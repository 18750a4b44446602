// Shows the kept tournament. Its tables are built again only when they change, so a tap keeps the focus.

import { byId, element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { statusText } from "../sheets/jobs.js";
import { state } from "../state.js";
import { shrinking } from "./names.js";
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
  showDesk(cup);
  if (isNew) fitNames();
  showNotes(cup);
}

/** No name stays in the page. */
export function clearScreen() {
  state.display.tournament = undefined;
  for (const id of ["cup-title", "cup-round", "cup-leaders", "cup-notes", "cup-wall-error"]) byId(id).replaceChildren();
}

/** @param {string} label @param {string[]} names */
function line(label, names, look = "cup-line") {
  return names.length ? [element("p", { class: look }, element("b", {}, label), " ", listed(names))] : [];
}

/** Numbered as on the sheet: equal points share a place, below the champion. @param {CupFacts} facts */
function showStandings({ leaders, champion }) {
  const others = leaders.filter(({ name }) => name !== champion);
  const groups = [...new Set(others.map(({ points }) => points))].flatMap((count) => {
    const names = others.filter(({ points }) => points === count).map(({ name }) => name);
    return line(t("Points: {count}", { count }), names);
  });
  const places = [...(champion ? [element("p", { class: "cup-line" }, listed([champion]))] : []), ...groups];
  for (const [index, place] of places.entries()) place.prepend(element("i", {}, String(index + 1)), " ");
  byId("cup-leaders").hidden = !groups.length;
  byId("cup-leaders").classList.toggle("many", others.length > MANY_LEADERS);
  byId("cup-leaders").replaceChildren(element("h2", {}, t("Standings")), ...places);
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
  const champion = element("p", { id: "cup-champion" }, shrinking(facts.champion ?? ""));
  setText(byId("cup-heading"), stageOf(facts));
  setText(byId("cup-title"), cup.title);
  byId("cup-round").classList.toggle("play-off", isPlayOff(facts));
  byId("cup-round").replaceChildren(
    ...(facts.champion ? [champion] : cards(false)),
    ...line(t("Already in the next round of the play-off"), facts.waiting),
    ...cards(true),
    ...line(isPlayOff(facts) ? t("No game in this round") : t("A free round, worth one point"), facts.free, "cup-free"),
  );
  showStandings(facts);
}

/** The teacher's controls. @param {Cup} cup */
function showDesk(cup) {
  const { facts, isPrinted } = cup;
  const { isBusy, isUnsaved, status, news = "", error = "" } = state.tournament;
  const open = lacking(cup);
  const tables = [...open.slice(0, MOST_TABLES_NAMED), ...(open.length > MOST_TABLES_NAMED ? ["…"] : [])].join(", ");
  setText(byId("cup-print"), facts.champion ? t("Print the certificates") : t("Print this round"));
  for (const id of ["cup-next", "cup-wall-next"]) {
    setText(byId(id), facts.final ? t("Show the champion") : t("Next round"));
    byId(id).ariaDisabled = String(isBusy || open.length > 0);
  }
  byId("cup-wall-next").classList.toggle("absent", open.length > 0); // it keeps its room, so no table moves
  setText(
    byId("cup-lacking"),
    open.length ? t("Tables without a winner: {tables}", { tables }) : t("All results are in."),
  );
  setText(byId("cup-status"), status ? statusText(status) : news);
  for (const id of ["cup-error", "cup-wall-error"]) setText(byId(id), error);
  byId("cup-print").classList.toggle("primary", Boolean(facts.champion) || (!isPrinted && open.length > 0));
  byId("cup-print").ariaDisabled = String(Boolean(isBusy));
  byId("cup-next").classList.toggle("primary", !open.length);
  byId("cup-onward").hidden = byId("cup-lead").hidden = byId("cup-wall-next").hidden = Boolean(facts.champion);
  byId("cup-correct").hidden = !facts.played.length;
  byId("cup-kept").hidden = Boolean(isUnsaved);
  byId("cup-unsaved").hidden = !isUnsaved;
  const bar = byId("cup-progress");
  bar.hidden = !status;
  if (status?.progress) bar.setAttribute("value", String(status.progress.done / status.progress.total));
  else bar.removeAttribute("value");
}

/** @param {Cup} cup */
function showNotes({ facts, changed, pages, later, warnings }) {
  const gone = changed.filter((number) => !facts.tables.some(({ table }) => table === number));
  const reprints = Object.entries(pages ?? {}).map(([page, tables]) => {
    const due = tables.filter((table) => changed.includes(table));
    if (due.length > 1) return t("Print tables {tables} again: page {page}.", { tables: due.join(", "), page });
    return due.length && t("Print table {table} again: page {page}.", { table: due[0], page });
  });
  const notes = [
    ...reprints,
    gone.length && t("These tables are no longer used: {tables}", { tables: gone.join(", ") }),
    facts.absent.length && t("Absent: {names}", { names: listed(facts.absent) }),
    later.absent?.length && t("Absent from the next round on: {names}", { names: listed(later.absent) }),
    later.join?.length && t("Joining in the next round: {names}", { names: listed(later.join) }),
    ...warnings,
  ].flatMap((note) => note || []);
  if (byId("cup-notes").textContent === notes.join("")) return;
  byId("cup-notes").replaceChildren(...notes.map((note) => element("li", {}, note)));
}
