// Starts the page, and shows the view that the visitor is at.

import { byId, element } from "./dom.js";
import { entagon } from "./entagon/entagon.js";
import { showForm } from "./form/form.js";
import { enterGame, gameToResume } from "./game/entering.js";
import { buildHome, leadsTo } from "./home.js";
import { t, translatePage } from "./i18n.js";
import { cardNamed, catalogue, loadCatalogue } from "./kit/catalogue.js";
import { joinApp } from "./lifetime.js";
import { go, noteRead, startNavigation } from "./navigation.js";
import { offerOpening } from "./open/open.js";
import { takeDroppedFiles } from "./photo/dropping.js";
import { entanglement } from "./play/play.js";
import { forget, resend } from "./private.js";
import { required } from "./required.js";
import { showActions } from "./sheets/actions.js";
import { showComparison, stopComparing } from "./sheets/compare.js";
import { showDownloads } from "./sheets/download.js";
import { make, stopMaking } from "./sheets/making.js";
import { showNotes } from "./sheets/notes.js";
import { showPreview } from "./sheets/preview.js";
import { showPrinter } from "./sheets/printer.js";
import { on, state } from "./state.js";
import { keep, restore } from "./storage.js";
import { kept } from "./tournament/keeping.js";
import { endTournament, showStart, showTournament, startTournaments } from "./tournament/tournament.js";

const GAMES = [entanglement, entagon];
/** @type {Record<View, string>} */
const FOCUS_IN = {
  home: "home-heading",
  kit: "kit-heading",
  play: "play-view",
  entagon: "entagon-view",
  tournament: "cup-heading",
};

const gameInView = () => GAMES.find(({ view }) => view === state.place.view);

function show({ isTyping = false } = {}) {
  const { view, card } = state.place;
  const shown = state.display.place;
  const isNew = view !== shown?.view || card !== shown?.card;
  for (const name of Object.keys(FOCUS_IN)) byId(`${name}-view`).hidden = name !== view;
  for (const game of GAMES) if (game.view !== view) game.close(); // or computers would play on unseen
  byId("resume").hidden = Boolean(gameInView()) || !gameToResume(GAMES);
  document.title = view === "home" || !card ? "kitgen" : `${cardNamed(card).label} · kitgen`;
  if (view === "home" || view === "tournament") dropJobs();
  if (view === "kit") make({ isTyping });
  showKit();
  if (isNew && shown) {
    scrollTo(0, 0);
    byId(FOCUS_IN[view]).focus({ preventScroll: true });
  }
  state.display.place = state.place;
  showTournament();
}

function dropJobs() {
  stopMaking();
  stopComparing();
}

function showKit() {
  if (state.place.view !== "kit") {
    byId("zoom").close();
    byId("which").close();
    return;
  }
  if (state.run.read) noteRead(state.run.read);
  for (const part of [showForm, showPreview, showActions, showDownloads, showNotes, showComparison, showStart]) part();
  showPrinter();
}

function arrive() {
  const game = gameInView();
  if (!game) show();
  else if (game.kept()) enterGame(game);
  else go({ view: state.place.card ? "kit" : "home" }, { replace: true });
}

function offerLanguages() {
  const picker = byId("language");
  picker.append(...catalogue().languages.map(({ code, name }) => element("option", { value: code, lang: code }, name)));
  picker.value = catalogue().lang;
  picker.hidden = false;
  // A reload loses nothing, and leaves no word of the old language behind.
  picker.onchange = async () => {
    keep({ lang: picker.value, wasPickingLanguage: true });
    await resend([state.place, state.kept]);
    location.reload();
  };
  if (state.kept.wasPickingLanguage) picker.focus();
  keep({ wasPickingLanguage: false });
}

function offerForgetting() {
  const offer = () => {
    byId("forget").hidden = !state.secrets.tab && !kept();
  };
  offer();
  on("secret", offer);
  on("tournament", offer);
  const forgetAll = () => forget().then(() => location.reload());
  byId("forget").onclick = () => endTournament(t("Forget names and files"), forgetAll);
  addEventListener("pagehide", dropJobs);
  // A page that the browser has kept for Back may hold what was forgotten since.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

function start() {
  translatePage();
  offerLanguages();
  joinApp();
  offerForgetting();
  offerOpening();
  takeDroppedFiles();
  buildHome();
  startTournaments();
  byId("credits").hidden = false;
  for (const id of ["logo", "to-home"]) leadsTo(byId(id), () => go({ view: "home" }));
  byId("resume").onclick = () => enterGame(required(gameToResume(GAMES)));
  on("run", showKit);
  on("place", show);
  on("arrival", arrive);
  startNavigation();
}

restore()
  .then(loadCatalogue)
  .then(start, (error) => {
    byId("unreachable").hidden = false;
    byId("unreachable-text").textContent = error.message;
    byId("reload").onclick = () => location.reload();
  });
