// The moves on offer: gold lines with arrows, for a pointer, the keyboard and a screen reader.

import { directionOf, nextPlace } from "../game/directions.js";
import { t } from "../i18n.js";
import { pointerIn, polyline, svg } from "../svg.js";
import { offerName } from "./messages.js";
import { ARROW_RADIUS, nearestTarget, targetsFor } from "./targets.js";
import { tracingOn } from "./tracing.js";

/** @typedef {Target & {line: SVGElement, button: SVGElement}} DrawnTarget */

const ARROW = "M-2.4 0H2.2M0-2.3L2.4 0L0 2.3";
const STAR = "M0-9.5L3-4.1L9-2.9L4.9 1.6L5.6 7.7L0 5.1L-5.6 7.7L-4.9 1.6L-9-2.9L-3-4.1z";
const MOST_TAB_STOPS = 8; // with more, Tab passes the board in one step and the arrow keys choose

/**
 * `pieces()` gives the places of the heads.
 * @param {SVGSVGElement} picture
 * @param {Layout} layout
 * @param {() => Point[]} pieces
 * @param {(code: string) => void} onChoose
 */
export function offersOn(picture, layout, pieces, onChoose) {
  const lines = svg("g", { "aria-hidden": true });
  const buttons = svg("g");
  /** @type {DrawnTarget[]} */
  let targets = [];
  /**
   * A phone moves a tap's click onto a button nearby, so only this tells where the finger was.
   * @type {PointerEvent | null}
   */
  let press = null;

  /** @param {MouseEvent} event */
  const under = (event) => nearestTarget(targets, pieces(), pointerIn(picture, event));
  /** @param {Event} event */
  const owning = (event) => targets.find(({ button }) => event.composedPath().includes(button));

  /** @param {DrawnTarget | null} lit */
  function light(lit) {
    for (const target of targets) {
      for (const node of [target.line, target.button]) node.classList.toggle("lit", target === lit);
    }
    picture.classList.toggle("pointing", Boolean(lit));
  }

  const tracing = tracingOn(picture, layout, {
    offers: () => targets.map(({ offer }) => offer),
    onFollow: (followed) => light(targets.find(({ offer }) => offer === followed) ?? null),
    onChoose,
  });
  picture.addEventListener("pointermove", (event) => tracing.isDragging() || light(under(event)));
  picture.addEventListener("pointerdown", (event) => {
    press = event;
    light(under(event));
  });
  picture.addEventListener("pointerleave", () => light(null));
  picture.addEventListener("click", (event) => {
    const target = event.detail && press ? under(press) : owning(event); // a screen reader has no pointer
    press = null;
    if (event.detail > 1) return; // a double tap would make the next player's move too
    if (target && !tracing.isEndOfDrag(event)) onChoose(target.offer.code);
  });
  picture.addEventListener("keydown", (event) => {
    const target = owning(event);
    const direction = directionOf(event);
    if (direction && targets.length) {
      event.preventDefault();
      const places = targets.map(({ arrow }) => [arrow.x, arrow.y]);
      targets[nextPlace(places, target ? targets.indexOf(target) : -1, direction)].button.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      if (target && !event.repeat) onChoose(target.offer.code);
    }
  });

  /** @param {Offer[]} offers @param {string} [hinted] */
  function show(offers, hinted) {
    tracing.cancel();
    targets = targetsFor(layout, offers).map((target, index) => {
      const isHinted = target.offer.code === hinted;
      const isTabStop = index === 0 || offers.length <= MOST_TAB_STOPS;
      const line = svg("polyline", { class: isHinted ? "offer-line hinted" : "offer-line" });
      line.setAttribute("points", polyline(target.points));
      return { ...target, line, button: offerButton(target.offer, target.arrow, isHinted, isTabStop) };
    });
    lines.replaceChildren(...targets.map(({ line }) => line));
    buttons.replaceChildren(...targets.map(({ button }) => button));
    light(null);
  }

  const first = () => (targets.find(({ button }) => button.matches(".hinted")) ?? targets.at(0))?.button;
  return { lines, ink: tracing.ink, buttons, show, first };
}

/** @param {Offer} offer @param {Arrow} arrow @param {boolean} isHinted @param {boolean} isTabStop */
function offerButton(offer, { x, y, degrees, scale }, isHinted, isTabStop) {
  const name = offerName(offer);
  const button = svg("g", {
    class: isHinted ? "offer hinted" : "offer",
    role: "button",
    tabindex: isTabStop ? 0 : -1,
    "aria-label": isHinted ? t("Hint: {move}", { move: name }) : name,
    "data-code": offer.code,
    transform: `translate(${x} ${y}) scale(${scale})`,
  });
  const ground = isHinted
    ? svg("path", { class: "ground", d: STAR })
    : svg("circle", { class: "ground", r: ARROW_RADIUS });
  button.append(svg("circle", { class: "focus-ring", r: isHinted ? 11 : 7.5 }), ground);
  if (offer.segment !== null) button.append(svg("path", { class: "arrow", d: ARROW, transform: `rotate(${degrees})` }));
  return button;
}
