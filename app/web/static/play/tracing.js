// Tracing a segment with a finger or a mouse. The ink follows, and lifting at the segment's end plays it.

import { between, distance, pointerIn, polyline, svg } from "../svg.js";
import { followedWay, waysFrom } from "./strokes.js";

const STEP_PX = 4; // between a stroke's points, however fast it is drawn
const MOST_POINTS = 1000; // no segment is that long
const CLICK_PX = 8; // a press that moves less is a click
const TAP_PX = 16; // a finger wobbles more
const CLICK_FOLLOWS_MS = 100;

/**
 * `onFollow` is told which offer the stroke keeps to, if any.
 * @param {SVGSVGElement} picture
 * @param {Layout} layout
 * @param {{offers: () => Offer[], onFollow: (offer?: Offer) => void, onChoose: (code: string) => void}} board
 */
export function tracingOn(picture, layout, { offers, onFollow, onChoose }) {
  const ink = svg("polyline", { class: "trace" });
  /** @type {{ways: import("./strokes.js").Way[], points: Point[], isDrag: boolean} | null} */
  let stroke = null;
  let draggedUntil = -Infinity;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (!stroke || !event.isPrimary) return null;
    const { point, pixel } = pointerIn(picture, event);
    const { points, ways } = stroke;
    const last = points[points.length - 1];
    const steps = Math.floor(distance(last, point) / (STEP_PX * pixel));
    for (let step = 1; step <= steps; step++) points.push(between(last, point, step / steps));
    stroke.isDrag ||= distance(points[0], point) > (event.pointerType === "mouse" ? CLICK_PX : TAP_PX) * pixel;
    if (!stroke.isDrag) return null;
    const followed = points.length > MOST_POINTS ? null : followedWay(ways, [...points, point], pixel);
    ink.setAttribute("points", polyline(followed?.drawn ?? []));
    onFollow(followed?.offer);
    return followed;
  }

  function cancel() {
    if (stroke?.isDrag) onFollow();
    if (stroke) stroke.ways = [];
    ink.removeAttribute("points");
  }

  picture.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return cancel(); // a second finger zooms
    const pointer = pointerIn(picture, event);
    stroke = { ways: waysFrom(layout, offers(), pointer), points: [pointer.point], isDrag: false };
    picture.setPointerCapture(event.pointerId);
  });
  picture.addEventListener("pointermove", follow);
  picture.addEventListener("pointerup", (event) => {
    const followed = follow(event);
    if (stroke?.isDrag) draggedUntil = event.timeStamp;
    cancel();
    stroke = null;
    if (followed?.isComplete) onChoose(followed.offer.code);
  });
  picture.addEventListener("pointercancel", () => {
    cancel();
    stroke = null;
  });
  // Only one finger that begins on an offer holds the page still. `touch-action` would hold it on all the board.
  const holdPage = (/** @type {TouchEvent} */ event) => {
    if (stroke?.ways.length && event.touches.length === 1 && event.cancelable) event.preventDefault();
  };
  picture.addEventListener("touchmove", holdPage, { passive: false });

  return {
    ink,
    cancel,
    isDragging: () => Boolean(stroke?.isDrag),
    /** A mouse ends a drag with a click. @param {MouseEvent} click */
    isEndOfDrag: (click) => click.timeStamp - draggedUntil < CLICK_FOLLOWS_MS,
  };
}
