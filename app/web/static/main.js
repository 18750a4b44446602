// Starts the page, and shows the view that the visitor is at.

import { byId, element } from "./dom.js";
import { showForm } from "./form/form.js";
import { buildHome, leadsTo } from "./home.js";
import { cardNamed, catalogue, loadCatalogue } from "./kit/catalogue.js";
import { go, here, noteRead, startNavigation } from "./navigation.js";
import { mountPlay } from "./play/play.js";
import { forget, handOver, whenHolding } from "./private.js";
import { showComparison, stopComparing } from "./sheets/compare.js";
import { showDownloads } from "./sheets/download.js";
import { make, making, stopMaking, watchMaking } from "./sheets/making.js";
import { showNotes } from "./sheets/notes.js";
import { showPreview } from "./sheets/preview.js";
import { onTry, showActions } from "./sheets/actions.js";
import { get, restore, set } from "./state.js";
import { translatePage } from "./i18n.js";

const FOCUS_IN = { home: "home-heading", kit: "kit-heading", play: "play-view" };
let game;
let shown; // the view and the card on display

function show({ isTyping = false } = {}) {
  const { view, card } = here();
  const isNew = view !== shown?.view || card !== shown?.card;
  for (const name of Object.keys(FOCUS_IN)) byId(`${name}-view`).hidden = name !== view;
  byId("resume").hidden = view === "play" || !game.hasGame();
  document.title = view === "home" || !card ? "kitgen" : `${cardNamed(card).label} · kitgen`;
  if (view === "home") dropJobs();
  if (view === "kit") make({ isTyping });
  showKit();
  if (isNew && shown) {
    scrollTo(0, 0);
    byId(FOCUS_IN[view]).focus({ preventScroll: true });
  }
  shown = { view, card };
}

function dropJobs() {
  stopMaking();
  stopComparing();
}

function showKit() {
  if (here().view !== "kit") {
    for (const id of ["zoom", "which"]) byId(id).close();
    return;
  }
  if (making().read) noteRead(making().read);
  for (const part of [showForm, showPreview, showActions, showDownloads, showNotes, showComparison]) part();
}

// The visitor came by reloading, or by Back or Forward.
function arrive() {
  if (here().view === "play" && !game.hasGame()) return go({ view: here().card ? "kit" : "home" }, { replace: true });
  show();
  if (here().view === "play") game.resume();
}

function offerLanguages() {
  const picker = byId("language");
  picker.append(...catalogue().languages.map(({ code, name }) => element("option", { value: code, lang: code }, name)));
  picker.value = catalogue().lang;
  picker.hidden = false;
  // A reload loses nothing, and leaves no word of the old language behind.
  picker.onchange = async () => {
    set("lang", picker.value);
    set("was-picking-language", true);
    await handOver([here(), get("kits"), get("game")]);
    location.reload();
  };
  if (get("was-picking-language")) picker.focus();
  set("was-picking-language", null);
}

function offerForgetting() {
  whenHolding(() => {
    byId("forget").hidden = false;
  });
  byId("forget").onclick = () => forget().then(() => location.reload());
  addEventListener("pagehide", dropJobs);
  // A page that the browser has kept for Back may hold what was forgotten since.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

async function start() {
  await restore(["kits", "game"]);
  translatePage(catalogue().lang, catalogue().words);
  offerLanguages();
  offerForgetting();
  buildHome();
  byId("credits").hidden = false;
  for (const id of ["logo", "to-home"]) leadsTo(byId(id), () => go({ view: "home" }));
  game = mountPlay(byId("play-view"), { onLeave: () => go({ view: here().card ? "kit" : "home" }) });
  byId("resume").onclick = () => {
    go({ view: "play" });
    game.resume();
  };
  onTry((boardAndNames) => {
    go({ view: "play" });
    game.start(boardAndNames);
  });
  watchMaking(showKit);
  startNavigation({ onChange: show, onArrival: arrive });
}

loadCatalogue(get("lang")).then(start, (error) => {
  byId("unreachable").hidden = false;
  byId("unreachable-text").textContent = error.message;
  byId("reload").onclick = () => location.reload();
});
