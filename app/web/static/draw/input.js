// Fingers, pens, a mouse and the arrow keys become strokes.

import { distance, pointerIn } from "../svg.js";

const REACH_PX = 44; // from the end that a stroke carries on
const SECOND_FINGER_REACH_PX = 110; // two fingers can't stand on one point
const LEAST_MOVE = 0.6; // mm
const MOST_POINTS = 12_000; // of a stroke
const KEY_STRIDE = 9; // mm
/** @type {Record<string, number>} */
const KEY_TURNS = { ArrowUp: 0, ArrowLeft: -0.45, ArrowRight: 0.45 }; // radians
const FIRST_HEADING = [
  [0, 0],
  [1, -2],
]; // up, and a little to the right

/** @param {SVGSVGElement} picture @param {Drawing} drawing */
export function followPointers(picture, drawing) {
  /** Each pointer's stroke. @type {Map<number, Stroke>} */
  const held = new Map();

  /** The arm whose tip is nearest, of those that no other finger holds. @param {Pointer} pointer */
  function armAt({ point, pixel }) {
    const [other] = held.values();
    const { tips } = drawing.line();
    if (!tips.length) return 0;
    const arm = other ? 1 - other.arm : Number(distance(tips[1], point) < distance(tips[0], point));
    return distance(tips[arm], point) / pixel <= (other ? SECOND_FINGER_REACH_PX : REACH_PX) ? arm : null;
  }

  picture.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || held.size === 2) return;
    const place = pointerIn(picture, event);
    const arm = armAt(place);
    if (arm === null) {
      if (!held.size) drawing.missed(); // otherwise it is a palm
      return;
    }
    picture.setPointerCapture(event.pointerId);
    const stroke = { arm, points: [rounded(place.point)] };
    held.set(event.pointerId, stroke);
    drawing.begin(stroke);
  });

  picture.addEventListener("pointermove", (event) => {
    const points = held.get(event.pointerId)?.points;
    if (!points || points.length > MOST_POINTS) return;
    const merged = event.getCoalescedEvents?.() ?? []; // a page without HTTPS hasn't got them
    for (const each of merged.length ? merged : [event]) {
      const { point } = pointerIn(picture, each);
      if (distance(point, points[points.length - 1]) >= LEAST_MOVE) points.push(rounded(point));
    }
    drawing.moved();
  });

  /** @param {PointerEvent} event */
  function lift({ pointerId }) {
    const stroke = held.get(pointerId);
    held.delete(pointerId);
    if (stroke) drawing.end(stroke);
  }

  picture.addEventListener("pointerup", lift);
  picture.addEventListener("pointercancel", lift);
  picture.addEventListener("contextmenu", (event) => event.preventDefault()); // a finger that rests
}

/**
 * The keys steer the line like a car, since four fixed directions would draw lines on top of each other.
 * @param {SVGSVGElement} picture @param {Drawing} drawing @param {Point} start
 */
export function followKeys(picture, drawing, start) {
  picture.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(KEY_TURNS, event.key) || event.altKey) return;
    event.preventDefault();
    const { tips, last } = drawing.line();
    const [x, y] = tips[0] ?? start;
    const [[fromX, fromY], [toX, toY]] = last?.arm === 0 ? last.points.slice(-2) : FIRST_HEADING;
    const heading = Math.atan2(toY - fromY, toX - fromX) + KEY_TURNS[event.key];
    const to = [x + KEY_STRIDE * Math.cos(heading), y + KEY_STRIDE * Math.sin(heading)];
    const stroke = { arm: 0, points: [[x, y], rounded(to)] };
    drawing.begin(stroke);
    drawing.end(stroke);
  });
}

/** @param {Point} point */
const rounded = (point) => point.map((value) => Math.round(value * 100) / 100);
