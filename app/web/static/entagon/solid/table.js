// Entagon's table in three dimensions. It shows the scene that it is given and tells what is picked, and knows no rule.

/** @import {Art} from "./art.js" */
/** @import {Change, Galaxy, Scene, Steps} from "./types.js" */

import { element } from "../../dom.js";
import { t } from "../../i18n.js";
import { icon } from "../../svg.js";
import { acted } from "./acting.js";
import { drawGonButtons, drawHingeButtons } from "./buttons.js";
import { Cues } from "./cues.js";
import { Dock } from "./dock.js";
import { watchDrags } from "./dragging.js";
import { closeRadius, wholeFrame } from "./framing.js";
import { Stage } from "./stage.js";
import { Timeline } from "./timeline.js";
import { mean } from "./vectors.js";

const RADIANS_ACROSS = 3.6; // for a drag across the whole picture
const RADIANS_PER_KEY = Math.PI / 12;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number | undefined>} */
const PAGING = { PageUp: -1, PageDown: 1 };

/**
 * @typedef {object} Options
 * @property {Art} art
 * @property {(gon: number) => void} [onPick] For any gon, lit or not.
 * @property {(hinge: {gon: number, side: number}) => void} [onPickHinge]
 * @property {(gon: number) => string} [gonName]
 * @property {(seat: number) => string} [shipName]
 */

export class Table {
  #stage = new Stage();
  #timeline = new Timeline(() => this.#draw());
  #gons = element("div", { class: "solid-gons" });
  #hinges = element("div", { class: "solid-hinges" });
  #advice = element("p", { class: "solid-advice", "aria-hidden": "true" }, t("Drag to turn"));
  #area = element("div", { class: "solid-stage", role: "group", tabindex: 0 });
  #zoom = element("button", { type: "button", class: "solid-zoom", title: t("Look closer") }, icon("zoom"));
  #art;
  #names;
  #dock;
  #cues;
  /** @type {{focused?: number, hovered?: number}} */
  #pointed = {};
  #isActing = false;
  #isDragged = false;
  #request = 0;

  /** @param {Options} options */
  constructor({ art, onPick, onPickHinge, gonName = numberedGon, shipName = numberedShip }) {
    this.#art = art;
    this.#names = { gonName, shipName };
    this.#dock = new Dock((id) => this.#play(this.#bring(id)), shipName);
    this.#cues = new Cues((gon) => this.turnTo(gon), shipName);
    this.#area.ariaLabel = t("The galaxy. Arrow keys turn it. Page Up and Page Down go from gon to gon.");
    this.#area.append(this.#stage.canvas, this.#advice, this.#gons, this.#hinges);
    const bar = element("div", { class: "solid-bar" }, this.#cues.element, this.#zoom);
    const layout = element("div", { class: "solid-layout" }, this.#area, bar, this.#dock.element);
    this.element = element("div", { class: "solid-table" }, layout);

    this.#area.addEventListener("click", (event) => {
      const { gon, hingeOf, side } = /** @type {HTMLElement} */ (event.target).dataset;
      if (this.#isActing) this.skip();
      else if (gon) onPick?.(Number(gon));
      else if (hingeOf) onPickHinge?.({ gon: Number(hingeOf), side: Number(side) });
    });
    this.#zoom.addEventListener("click", () => {
      this.#stage.wantsCloseUp = this.#zoom.ariaPressed !== "true";
      this.#play(this.#stage.reframe());
    });
    this.#watchPointer();
    this.#watchKeys();
    art.addEventListener("load", () => this.#drawSoon());
    new ResizeObserver(() => this.#drawSoon()).observe(this.#area);
  }

  /** Shows `scene` at once, and turns to its hinges or ghosts if those are new. @param {Scene} scene */
  show(scene) {
    if (this.#isActing) this.skip();
    const stage = this.#stage;
    const outline = () => JSON.stringify([subjectOf(stage.scene), stage.shown, stage.galaxy?.faces.map(middleOf)]);
    const old = outline();
    this.#set(scene);
    if (outline() === old) this.#draw();
    else this.#play(this.#settle());
  }

  /**
   * Acts out a move and then shows `after`. It resolves at the end, also when it is cut short.
   * @param {Scene} before @param {Scene} after @param {Change | null} [change]
   */
  animate(before, after, change = null) {
    return this.#play(this.#act(before, after, change));
  }

  /** Jumps to the end of any animation. */
  skip() {
    this.#timeline.skip();
  }

  /** Brings the galaxy of `gon` to the stage, with `gon` and what it can of `others` in front. @param {number} gon @param {number[]} others */
  turnTo(gon, ...others) {
    const isClose = this.#stage.wantsCloseUp || subjectOf(this.#stage.scene).includes(gon);
    return this.#play(this.#stage.turnTo([gon, ...others], isClose));
  }

  /** Puts the keyboard on the first hinge or lit gon, or else on the galaxy. */
  focus() {
    const lit = this.#gons.querySelector("[data-lit][data-in-sight]") ?? this.#gons.querySelector("[data-lit]");
    /** @type {HTMLElement} */ (this.#hinges.firstElementChild ?? lit ?? this.#area).focus({ preventScroll: true });
  }

  /** @param {Steps} steps */
  #play(steps) {
    this.#measure();
    return this.#timeline.play(steps);
  }

  /** @param {Scene} scene */
  #set(scene) {
    this.#stage.set(scene);
    this.#load(this.#stage.scene);
  }

  /** Also what is out of sight, so that no face is blank when it comes round. @param {Scene} scene */
  #load({ galaxies, ships = [] }) {
    const gons = galaxies.flatMap(({ faces }) => faces.map((face) => face.gon));
    this.#art.load(["back", ...ships.map((_, seat) => `ship-${seat}`), ...gons]);
  }

  /** @param {Scene} before @param {Scene} after @param {Change | null} change @returns {Steps} */
  *#act(before, after, change) {
    this.#isActing = true;
    this.#load(after);
    yield* acted(this.#stage, before, after, change);
    this.#set(after);
    if (subjectOf(after).length) yield* this.#settle();
    this.#isActing = false;
  }

  /** @returns {Steps} */
  *#settle() {
    const subject = subjectOf(this.#stage.scene);
    yield* subject.length ? this.#stage.turnTo(subject, true) : this.#stage.reframe();
  }

  /** @param {Galaxy["id"]} id @returns {Steps} */
  *#bring(id) {
    this.#stage.shown = id;
    yield* this.#stage.reframe();
  }

  #watchPointer() {
    watchDrags(this.#area, {
      onDrag: (right, down) => {
        const radiansPerPixel = RADIANS_ACROSS / Math.min(...this.#stage.size);
        this.#isDragged = true;
        this.#turnBy(right * radiansPerPixel, down * radiansPerPixel);
      },
      onDrop: () => {
        this.#isDragged = false;
        this.#draw();
      },
    });
    this.#gons.addEventListener("pointerover", (event) => {
      if (event.pointerType === "mouse") this.#point({ hovered: gonOf(event.target) });
    });
    this.#gons.addEventListener("pointerout", () => this.#point({ hovered: undefined }));
  }

  #watchKeys() {
    this.#area.addEventListener("keydown", (event) => {
      const [arrow, paging] = [ARROWS[event.key], PAGING[event.key]];
      if (event.altKey || event.ctrlKey || event.metaKey || !(arrow || paging)) return;
      event.preventDefault();
      if (arrow) this.#turnBy(arrow[0] * RADIANS_PER_KEY, arrow[1] * RADIANS_PER_KEY);
      if (paging) {
        const buttons = [...this.#gons.querySelectorAll("button")];
        const index = buttons.findIndex((button) => button.matches(":focus"));
        buttons.at((index + paging) % buttons.length)?.focus({ preventScroll: true });
      }
    });
    this.#area.addEventListener("focusin", ({ target }) => {
      const button = /** @type {HTMLElement} */ (target);
      const gon = gonOf(button);
      // A click gives the focus too, and must not turn the gon away from under the pointer.
      if (gon === undefined || !button.matches(":focus-visible")) return;
      this.#point({ focused: button.dataset.gon ? gon : undefined });
      this.turnTo(gon);
    });
    this.#area.addEventListener("focusout", () => this.#point({ focused: undefined }));
  }

  /** @param {number} right @param {number} down */
  #turnBy(right, down) {
    this.skip();
    this.#advice.hidden = true;
    this.#stage.turnBy(right, down);
    this.#drawSoon();
  }

  /** @param {{focused?: number, hovered?: number}} change */
  #point(change) {
    Object.assign(this.#pointed, change);
    this.#drawSoon();
  }

  #measure() {
    this.#stage.size = [this.#area.clientWidth, this.#area.clientHeight];
  }

  #drawSoon() {
    if (!this.#timeline.isPlaying) this.#request ||= requestAnimationFrame(() => this.#draw());
  }

  /** While it moves, only the picture is drawn. The buttons follow when it rests. */
  #draw() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const [stage, art] = [this.#stage, this.#art];
    const isMoving = this.#timeline.isPlaying || this.#isDragged;
    const hadFocus = this.element.contains(document.activeElement);
    this.element.toggleAttribute("data-moving", isMoving);
    if (!this.#isDragged && (!isMoving || this.#dock.isBehind(stage))) this.#dock.draw(stage, art);
    this.#measure();
    const view = stage.paint(art, isMoving ? { focused: this.#pointed.focused } : this.#pointed);
    if (this.#isActing || this.#isDragged) return;

    drawGonButtons(this.#gons, stage.scene, isMoving ? null : view, this.#names);
    drawHingeButtons(this.#hinges, stage.scene, view);
    if (!isMoving) {
      this.#cues.draw(stage.scene, view, art);
      const whole = stage.galaxy ? wholeFrame(stage.galaxy.faces).radius : 0;
      this.#zoom.hidden = whole <= closeRadius(stage.size);
      this.#zoom.ariaPressed = String(Boolean(stage.galaxy && stage.cameraOf(stage.galaxy).radius < whole - 0.01));
    }
    const focused = this.element.querySelector(":focus:not([hidden])");
    if (hadFocus && !focused && document.hasFocus()) this.#area.focus({ preventScroll: true });
  }
}

/** The gons that a placing in the making is about. @param {Scene} scene */
function subjectOf({ ghost, hinges = [], hinge }) {
  if (ghost?.faces.length) return ghost.faces.map((face) => face.gon);
  return [...new Set([...hinges, ...(hinge ? [hinge] : [])].map((each) => each.gon))];
}

/** It stays when a gon is only turned in its place. @param {Galaxy["faces"][number]} face */
const middleOf = ({ corners }) => mean(corners).map((value) => Math.round(100 * value));

/** @param {EventTarget | null} button */
function gonOf(button) {
  const { gon, hingeOf } = /** @type {HTMLElement} */ (button).dataset;
  return (gon ?? hingeOf) ? Number(gon ?? hingeOf) : undefined;
}

/** @param {number} gon */
const numberedGon = (gon) => t("Gon {number}", { number: gon + 1 });

/** @param {number} seat */
const numberedShip = (seat) => t("Ship {number}", { number: seat + 1 });
