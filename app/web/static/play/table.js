// The game's screen. Its parts have fixed places, so nothing moves under a finger.

import { element, setText } from "../dom.js";
import { announcer } from "../game/announcer.js";
import { rulesButton } from "../game/rules.js";
import { tool } from "../game/tool.js";
import { t } from "../i18n.js";
import { state } from "../state.js";
import { boardView } from "./board.js";
import { seatSample } from "./marks.js";
import { guidance, headline, recentEvents, rulesOf, spoken, stuckHeads } from "./messages.js";
import { seatsView } from "./seats.js";
import { askForHint, isComputersTurn, isOver, mayMove, playMove, undo, undoPoint } from "./session.js";

const ZOOM_FROM = 40; // crossings

export class Table {
  /** @type {ReturnType<typeof boardView> | null} */
  #board = null;
  #seats = seatsView();
  /** @type {{position?: Position, hint?: Hint}} */
  #shown = {};

  #mover = element("span", { class: "play-mover" });
  #headline = element("h2", { id: "turn", tabindex: -1 });
  #events = element("b");
  #guidance = element("span");
  #problem = element("span", { role: "alert" });
  #retry = element("button", { type: "button", onclick: () => this.#tryAgain() }, t("Try again"));
  #failure = element("div", { class: "play-failure" }, this.#problem, this.#retry);
  #announcer = announcer();
  #felt = element("div", { class: "play-felt" });
  #rules = element("div");
  #tools;

  /** @param {HTMLElement} back @param {() => void} onNewGame */
  constructor(back, onNewGame) {
    this.#tools = {
      undo: tool("undo", t("Undo"), undo),
      hint: tool("hint", t("Hint"), askForHint),
      split: tool("split", t("Split"), () => this.#toggleSplit()),
      zoom: tool("zoom", t("Zoom"), () => this.#toggleZoom()),
      again: tool("again", t("New game"), onNewGame),
    };
    this.screen = element(
      "div",
      { class: "play-screen" },
      element("div", { class: "play-top" }, back, this.#mover, this.#headline),
      rulesButton(() => paragraphs(rulesOf(state.play.layout))),
      this.#seats.list,
      element("div", { class: "play-news" }, element("p", {}, this.#events, " ", this.#guidance), this.#failure),
      this.#felt,
      element("div", { class: "play-tools" }, ...Object.values(this.#tools)),
      element("section", { class: "play-rules" }, element("h3", {}, t("How to play")), this.#rules),
      this.#announcer.node,
    );
  }

  focus() {
    if (this.#board) this.#board.focus();
    else this.#headline.focus({ preventScroll: true });
  }

  #tryAgain() {
    this.focus(); // the button is about to go
    state.play.failure?.retry();
  }

  #toggleSplit() {
    state.play.wantsSplit = !state.play.wantsSplit;
    state.play.hint = undefined;
    this.show();
    this.focus();
  }

  #toggleZoom() {
    state.play.isZoomed = !state.play.isZoomed;
    this.show();
  }

  show() {
    const { play } = state;
    const { layout, position, hint, failure, waitingFor } = play;
    setText(this.#headline, headline());
    setText(this.#problem, failure?.message ?? "");
    this.#failure.classList.toggle("shown", Boolean(failure));
    this.#retry.hidden = !failure;
    this.screen.classList.toggle("won", isOver());
    this.screen.dataset.waiting = waitingFor ?? "";
    this.#seats.show();

    const offers = position && !isComputersTurn() ? position.offers : [];
    const isNewHint = hint && hint !== this.#shown.hint;
    if (position !== this.#shown.position) play.wantsSplit = false;
    if (isNewHint) play.wantsSplit = offers.some(({ code, split }) => split && code === hint.code);
    const splits = offers.filter(({ split }) => split).length;
    const isSplitting = splits > 0 && (play.wantsSplit || splits === offers.length);
    this.#showTools(isSplitting, splits > 0 && splits < offers.length);
    if (layout && position)
      this.#showPosition(
        layout,
        position,
        offers.filter(({ split }) => split === isSplitting),
        isSplitting,
      );
    if (isNewHint && document.activeElement === this.#tools.hint) this.focus();
    this.#shown = { position, hint };
  }

  /** @param {boolean} isSplitting @param {boolean} maySplit */
  #showTools(isSplitting, maySplit) {
    const { layout, isZoomed = false } = state.play;
    const { undo, hint, split, zoom } = this.#tools;
    undo.setAttribute("aria-disabled", String(undoPoint() < 0));
    hint.setAttribute("aria-disabled", String(!mayMove()));
    split.setAttribute("aria-disabled", String(!maySplit));
    split.setAttribute("aria-pressed", String(isSplitting));
    zoom.setAttribute("aria-pressed", String(isZoomed));
    split.hidden = !layout?.splits;
    zoom.hidden = !layout || layout.nodes.length < ZOOM_FROM;
  }

  /** @param {Layout} layout @param {Position} position @param {Offer[]} offers @param {boolean} isSplitting */
  #showPosition(layout, position, offers, isSplitting) {
    const { hint, isZoomed = false } = state.play;
    const isFirst = !this.#board;
    if (!this.#board) {
      this.#board = boardView(layout, playMove);
      this.#felt.append(this.#board.picture);
      this.#rules.append(...paragraphs(rulesOf(layout)));
    }
    this.#board.show(position, offers, hint?.code, isZoomed);
    if (isFirst && document.activeElement === this.#headline) this.focus();
    const advice = guidance(position, isSplitting);
    setText(this.#events, recentEvents(position).join(" "));
    setText(this.#guidance, advice);
    if (position !== this.#shown.position) {
      this.#mover.replaceChildren(seatSample(position.to_move));
      const fresh = position.steps.slice(this.#shown.position?.steps.length ?? -1);
      this.#announcer.say([...fresh.map(spoken), headline(), advice, ...stuckHeads(position)].join(" "));
    } else if (hint && hint !== this.#shown.hint) this.#announcer.say(advice);
  }
}

/** @param {string[]} texts */
const paragraphs = (texts) => texts.map((text) => element("p", {}, text));
