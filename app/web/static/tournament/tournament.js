// A tournament that is run round by round, as the rest of the page sees it: the ways in, and the way out.

import { messageOf } from "../api.js";
import { byId, setText } from "../dom.js";
import { t } from "../i18n.js";
import { freshKit, shownValues, without } from "../kit/kit.js";
import { uploadOf } from "../kit/uploads.js";
import { go } from "../navigation.js";
import { release } from "../private.js";
import { showWhyNot } from "../sheets/download.js";
import { withSheets } from "../sheets/making.js";
import { on, state } from "../state.js";
import { keep } from "../storage.js";
import { askWhoIsHere, askWhoWon, unlessKept } from "./dialogs.js";
import { kept, store, watchStorage } from "./keeping.js";
import { showProjector, startProjector } from "./projector.js";
import { clearScreen, showScreen, stageOf } from "./screen.js";
import { freshCup, lacking, nextRound, print, run, saveFile, stepFrom } from "./session.js";

const CARD = "class";

export function showTournament() {
  const cup = kept();
  const { view, card } = state.place;
  if (view === "tournament" && !cup) return go({ view: "home" }, { replace: true });
  byId("cup-offer").hidden = !cup;
  setText(byId("cup-offer-stage"), cup ? stageOf(cup.facts) : "");
  byId("cup-ways-in").hidden = card !== CARD;
  showProjector();
  if (cup && view === "tournament") showScreen(cup);
  else clearScreen();
}

/** The class card ends in a download, or in the start of a tournament. */
export function showStart() {
  const isSwiss = state.place.card === CARD && shownValues(state.place).swiss === "true";
  byId("kit-view").classList.toggle("round-by-round", isSwiss);
}

/** Runs `proceed` once no tournament is kept. @param {string} consent @param {() => void} [proceed] */
export function endTournament(consent, proceed) {
  unlessKept(consent, () => {
    store(null);
    proceed?.();
  });
}

const enter = () => go({ view: "tournament", card: "", kit: freshKit() });

/** @param {Cup} cup @param {() => void} [then] */
function replaceBy(cup, then) {
  unlessKept(t("Replace it"), () => {
    Object.assign(state.tournament, { news: "", error: "" });
    store(cup);
    enter();
    then?.();
  });
}

async function begin() {
  setText(byId("download-status"), t("Drawing…"));
  const result = await withSheets(({ made }) => made.result);
  setText(byId("download-status"), "");
  if (!result?.tournament) showWhyNot(byId("download-status"));
  else replaceBy(freshCup({ ...result.tournament, warnings: result.warnings }), dropList);
}

/** The server holds each version of the list that was typed. So all goes, and what other cards need is sent again. */
function dropList() {
  const { kits, game } = state.kept;
  const isOfClass = game?.sheet?.card === CARD;
  const unnamed = isOfClass ? { ...game, sheet: null, names: game.names.map(() => "") } : game;
  release();
  keep({ ...state.kept, kits: without(kits, [CARD]), game: unnamed });
}

/** It asks before it replaces the one that is kept. @param {Upload} saved */
export const openTournament = async (saved) => replaceBy(freshCup(await stepFrom(saved)));

/** @param {HTMLInputElement} input @param {HTMLElement} error */
async function open(input, error) {
  const file = input.files?.[0];
  if (!file) return;
  input.value = ""; // so that the same file can be opened again
  setText(error, "");
  try {
    await openTournament(await uploadOf(file));
  } catch (refusal) {
    setText(error, messageOf(refusal));
  }
}

/** @param {Cup} cup */
async function goOn(cup) {
  const [first] = lacking(cup);
  if (first) return byId("cup-round").querySelector(`[data-table="${first}"]`)?.querySelector("button")?.focus();
  await nextRound(cup);
  scrollTo(0, 0);
  byId("cup-heading").focus({ preventScroll: true });
}

export function startTournaments() {
  /** A button acts on the tournament as it is shown. @param {string} id @param {(cup: Cup) => unknown} action */
  const press = (id, action) => {
    byId(id).onclick = () => state.tournament.cup && action(state.tournament.cup);
  };
  press("cup-resume", enter);
  press("cup-print", (cup) => run(() => print(cup)));
  for (const id of ["cup-next", "cup-wall-next"]) press(id, (cup) => run(() => goOn(cup)));
  press("cup-here", askWhoIsHere);
  press("cup-correct", askWhoWon);
  press("cup-save", saveFile);
  press("cup-end", () => endTournament(t("End and forget it")));
  byId("cup-start").onclick = () => run(begin);
  for (const id of ["cup-open", "cup-open-other"]) {
    const input = /** @type {HTMLInputElement} */ (byId(id));
    input.onchange = () => open(input, byId(`${id}-error`));
  }
  // The second half of a double click would take a tap back, or land in the next round.
  byId("tournament-view").addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  startProjector();
  watchStorage();
  on("tournament", showTournament);
}
