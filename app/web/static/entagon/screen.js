// Entagon's screen. Its parts have fixed places, so nothing moves under a finger.

import { element, setText } from "../dom.js";
import { announcer } from "../game/announcer.js";
import { rulesButton } from "../game/rules.js";
import { tool } from "../game/tool.js";
import { t } from "../i18n.js";
import { state } from "../state.js";
import { endCard, lessonCard } from "./cards.js";
import { askForHint, cancel, pickOnTable } from "./choosing.js";
import { controlsView } from "./controls.js";
import { handView } from "./hand.js";
import { guidance, headline, lastMove } from "./messages.js";
import { logList, openLog, rulesText } from "./reading.js";
import { gonsToFace, sceneOf } from "./scene.js";
import { seatsView } from "./seats.js";
import { game, isBusy, mayChoose, undo } from "./session.js";
import { Art } from "./solid/art.js";
import { Table } from "./solid/table.js";

export class Screen {
  #art = new Art(game().deck, game().printed);
  #table = new Table({
    art: this.#art,
    onPick: pickOnTable,
    gonName: (gon) => state.entagon.position?.labels[gon] ?? "",
    shipName: (seat) => t("Ship of {name}", { name: state.entagon.position?.seats[seat].name ?? "" }),
  });
  #seats = seatsView(this.#art, game().seats.length);
  #hand = handView(this.#art);
  #controls = controlsView(this.#art);
  #announcer = announcer();
  #card = element("div", { class: "entagon-card" });
  #victor = element("div", { class: "entagon-victor" });
  #headline = element("h2", { tabindex: -1 });
  #refusal = element("strong");
  #guidance = element("span");
  #lastMove = element("small");
  #problem = element("span", { role: "alert" });
  #retry = element("button", { type: "button", onclick: () => state.entagon.failure?.retry() }, t("Try again"));
  #failure = element("div", { class: "play-failure" }, this.#problem, this.#retry);
  #log = element("div", { class: "entagon-recent", "aria-hidden": "true" });
  #undo = tool("undo", t("Undo"), undo);
  #hint = tool("hint", t("Hint"), askForHint);
  #toSheet;
  /** @type {Pick<import("../state.js").Entagon, "position" | "draft" | "lesson">} */
  #shown = {};

  /** @param {HTMLElement} back @param {() => void} onNewGame */
  constructor(back, onNewGame) {
    this.#toSheet = () => back.click();
    const tools = [this.#undo, this.#hint, tool("log", t("Log"), openLog), tool("again", t("New game"), onNewGame)];
    const words = element("p", {}, this.#refusal, " ", this.#guidance, " ", this.#lastMove);
    const lines = element("div", {}, this.#victor, this.#headline, " ", words);
    this.element = element(
      "div",
      { class: "entagon-screen" },
      element(
        "div",
        { class: "entagon-tools" },
        back,
        ...tools,
        rulesButton(() => [rulesText(game().rules)]),
      ),
      this.#seats.list,
      this.#card,
      element("div", { class: "entagon-news" }, lines, this.#failure),
      this.#table.element,
      this.#hand.row,
      this.#controls.row,
      this.#log,
      this.#announcer.node,
    );
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && cancel());
  }

  /** Puts the keyboard on what is to be chosen next. */
  focus() {
    const { draft } = state.entagon;
    const button = draft?.target ? this.#controls.accept : this.#hand.nextButton();
    if (isBusy() || !(button || draft)) this.#headline.focus({ preventScroll: true });
    else if (button) button.focus({ preventScroll: true });
    else this.#table.focus();
  }

  /** Acts out the one move between two positions. @param {EntagonPosition} before @param {EntagonPosition} after */
  act(before, after) {
    const { pair, lid = null, text } = after.log[0];
    this.show();
    this.#announcer.say(text);
    return this.#table.animate(sceneOf(before), sceneOf(after), pair && { pair, lid });
  }

  show() {
    const { position, acting, failure, waitingFor, lesson } = state.entagon;
    const draft = acting ? undefined : state.entagon.draft;
    const focused = document.activeElement;
    this.element.dataset.waiting = waitingFor ?? "";
    this.element.classList.toggle("over", Boolean(position?.end));
    setText(this.#headline, headline());
    setText(this.#refusal, draft?.refusal ?? "");
    setText(this.#guidance, draft?.refusal && (!draft.target || draft.placing) ? "" : guidance());
    setText(this.#lastMove, lesson ? "" : lastMove());
    setText(this.#problem, failure?.message ?? "");
    this.#failure.classList.toggle("shown", Boolean(failure));
    this.#retry.hidden = !failure;
    this.#undo.ariaDisabled = String(!position?.can_undo);
    this.#hint.ariaDisabled = String(!mayChoose());
    if (!position) return;

    const shown = this.#shown;
    this.#shown = { position, draft, lesson };
    if (position !== shown.position) this.#showPosition(position, lesson, lesson !== shown.lesson);
    this.#hand.show(position, draft, acting?.pair);
    this.#controls.show(position, draft);
    const isNew = position !== shown.position || draft !== shown.draft;
    if (isNew && !acting) this.#showDraft(position, draft, position === shown.position ? shown.draft : undefined);

    const isLost = this.element.contains(focused) ? !focused?.checkVisibility() : !focused?.isConnected;
    const isNextStep = isNew && stepOf(draft) !== stepOf(shown.draft) && focused !== this.#undo;
    const isFree = focused === document.body || this.element.contains(focused);
    if (isLost || (isFree && isNextStep) || (isNew && focused === this.#headline)) this.focus();
  }

  /** @param {EntagonPosition} position @param {Lesson | null | undefined} lesson @param {boolean} isNewLesson */
  #showPosition(position, lesson, isNewLesson) {
    this.#seats.show(position);
    this.#log.replaceChildren(logList(state.entagon.log?.slice(-12) ?? []));
    const card = position.end ? endCard(this.#toSheet) : lesson && lessonCard(lesson);
    this.#card.replaceChildren(card ?? "");
    this.#victor.replaceChildren(position.end ? this.#art.image(`ship-${position.end.winner}`) : "");
    if (lesson && isNewLesson) this.#announcer.say(`${lesson.title}. ${lesson.text}`);
    if (!position.is_computers_move) this.#announcer.say(`${headline()} ${position.countdown?.text ?? ""}`);
  }

  /** @param {EntagonPosition} position @param {Draft} [draft] @param {Draft} [earlier] In the same position. */
  #showDraft(position, draft, earlier) {
    this.#table.show(sceneOf(position, draft));
    if (draft || position.end) this.#announcer.say(draft?.refusal ?? guidance());
    if (!draft || draft.placing) return; // the table turns to a placing by itself
    // It holds still under a finger that has just chosen a gon, and may be about to tap it again.
    const hasMovedOn = !draft.target && stepOf(draft) !== stepOf(earlier);
    const [first, ...others] = hasMovedOn || (draft.isHint && !draft.refusal) ? gonsToFace(position, draft) : [];
    if (first !== undefined) this.#table.turnTo(first, ...others);
  }
}

/** It stays the same while a whole move is only adjusted. @param {Draft} [draft] */
function stepOf(draft) {
  if (!draft) return "";
  const { action, picks, target, placing } = draft;
  return JSON.stringify([action, picks.toSorted(), Boolean(target), placing?.choice.site]);
}
