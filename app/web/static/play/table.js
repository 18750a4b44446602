// The game's screen. Its parts have fixed places, so nothing moves under a finger.

import { element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { boardView } from "./board.js";
import { seatSample } from "./marks.js";
import { guidance, headline, recentEvents, spoken } from "./messages.js";
import { seatsView } from "./seats.js";
import { Session } from "./session.js";
import { icon } from "../svg.js";

const ZOOM_FROM = 40; // crossings

export class Table {
  session = new Session(() => this.#show());
  #board = null;
  #seats = seatsView(this.session);
  #shown = { position: null, hint: null };
  #wantsSplit = false;
  #isZoomed = false;

  #mover = element("span", { class: "play-mover" });
  #headline = element("h2", { id: "turn", tabindex: -1 });
  #events = element("b");
  #guidance = element("span");
  #problem = element("span", { role: "alert" });
  #retry = element("button", { type: "button", onclick: () => this.#tryAgain() }, t("Try again"));
  #failure = element("div", { class: "play-failure" }, this.#problem, this.#retry);
  #announcer = element("div", { class: "play-announcer", role: "log" });
  #felt = element("div", { class: "play-felt" });
  #rules = element("p");
  #tools;

  constructor({ onLeave, onNewGame }) {
    this.#tools = {
      undo: tool("undo", t("Undo"), () => this.session.undo()),
      hint: tool("hint", t("Hint"), () => this.session.askForHint()),
      split: tool("split", t("Split"), () => this.#toggleSplit()),
      zoom: tool("zoom", t("Zoom"), () => this.#toggleZoom()),
      again: tool("again", t("New game"), onNewGame),
    };
    const back = tool("back", t("Back to the sheet"), onLeave);
    this.screen = element(
      "div",
      { class: "play-screen" },
      element("div", { class: "play-top" }, back, this.#mover, this.#headline),
      this.#seats.list,
      element("div", { class: "play-news" }, element("p", {}, this.#events, " ", this.#guidance), this.#failure),
      this.#felt,
      element("div", { class: "play-tools" }, ...Object.values(this.#tools)),
      element("section", { class: "play-rules" }, element("h3", {}, t("How to play")), this.#rules),
      this.#announcer,
    );
  }

  focus() {
    if (this.#board) this.#board.focus();
    else this.#headline.focus({ preventScroll: true });
  }

  #tryAgain() {
    this.focus(); // the button is about to go
    this.session.failure?.retry();
  }

  #toggleSplit() {
    this.#wantsSplit = !this.#wantsSplit;
    this.session.hint = null;
    this.#show();
    this.focus();
  }

  #toggleZoom() {
    this.#isZoomed = !this.#isZoomed;
    this.#show();
  }

  #show() {
    const { position, hint, failure, waitingFor, isOver } = this.session;
    setText(this.#headline, headline(this.session));
    setText(this.#problem, failure?.message ?? "");
    this.#failure.classList.toggle("shown", Boolean(failure));
    this.#retry.hidden = !failure;
    this.screen.classList.toggle("won", isOver);
    this.screen.dataset.waiting = waitingFor ?? "";
    this.#seats.show();

    const offers = position && !this.session.isComputersTurn ? position.offers : [];
    const isNewHint = hint && hint !== this.#shown.hint;
    if (position !== this.#shown.position) this.#wantsSplit = false;
    if (isNewHint) this.#wantsSplit = offers.some(({ code, split }) => split && code === hint.code);
    const splits = offers.filter(({ split }) => split).length;
    const isSplitting = splits > 0 && (this.#wantsSplit || splits === offers.length);
    this.#showTools(isSplitting, splits > 0 && splits < offers.length);
    if (position) this.#showPosition(offers.filter(({ split }) => split === isSplitting), isSplitting);
    if (isNewHint && document.activeElement === this.#tools.hint) this.focus();
    this.#shown = { position, hint };
  }

  #showTools(isSplitting, maySplit) {
    const { layout, undoPoint, mayMove } = this.session;
    const { undo, hint, split, zoom } = this.#tools;
    undo.setAttribute("aria-disabled", undoPoint < 0);
    hint.setAttribute("aria-disabled", !mayMove);
    split.setAttribute("aria-disabled", !maySplit);
    split.setAttribute("aria-pressed", isSplitting);
    zoom.setAttribute("aria-pressed", this.#isZoomed);
    split.hidden = !layout?.splits;
    zoom.hidden = !(layout?.nodes.length >= ZOOM_FROM);
  }

  #showPosition(offers, isSplitting) {
    const { layout, position, hint } = this.session;
    const isFirst = !this.#board;
    if (isFirst) {
      this.#board = boardView(layout, (code) => this.session.play(code));
      this.#felt.append(this.#board.picture);
      this.#rules.textContent = layout.rules;
    }
    this.#board.show(position, offers, hint?.code, this.#isZoomed);
    if (isFirst && document.activeElement === this.#headline) this.focus();
    const advice = guidance(this.session, isSplitting);
    setText(this.#events, recentEvents(this.session).join(" "));
    setText(this.#guidance, advice);
    if (position !== this.#shown.position) {
      this.#mover.replaceChildren(seatSample(position.to_move));
      const fresh = position.steps.slice(this.#shown.position?.steps.length ?? -1);
      this.#announce([...fresh.map(spoken), headline(this.session), advice].join(" "));
    } else if (hint && hint !== this.#shown.hint) this.#announce(advice);
  }

  // Added, not replaced: a screen reader may still be saying the move before.
  #announce(text) {
    this.#announcer.append(element("p", {}, text));
    if (this.#announcer.children.length > 12) this.#announcer.firstChild.remove();
  }
}

// It is switched off by aria-disabled, since `disabled` would drop the keyboard's focus.
function tool(name, label, action) {
  const button = element("button", { type: "button", class: `play-${name}` }, icon(name), element("span", {}, label));
  button.onclick = () => button.getAttribute("aria-disabled") === "true" || action();
  return button;
}
