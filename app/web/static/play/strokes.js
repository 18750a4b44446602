// Which offer a stroke of a finger or a mouse traces.

import { distance } from "../svg.js";
import { nearestOn, route } from "./targets.js";

const STRAY_PX = 28; // by which a stroke may leave its line
const LEAST_STRAY = 12; // in the board's units: on a large screen, a head alone is wider than STRAY_PX
const OVERSHOOT = 1.6; // times as far past the line's end
const TOO_CLOSE_TO_CALL_PX = 1;
// Shares of a line's length
const LATEST_START = 0.6; // a stroke may begin on the arrow
const EARLIEST_END = 0.75;

/** @typedef {{offer: Offer, points: Point[]}} Way */

/** @param {number} pixel */
const strayFor = (pixel) => Math.max(LEAST_STRAY, STRAY_PX * pixel);

/**
 * The lines that a stroke from here could trace.
 * @param {Layout} layout @param {Offer[]} offers @param {Pointer} pointer @returns {Way[]}
 */
export function waysFrom(layout, offers, { point, pixel }) {
  const ways = offers.flatMap((offer) => {
    if (offer.segment === null) return [];
    const points = route(layout, offer);
    return [{ offer, points }, ...(offer.either_way ? [{ offer, points: points.toReversed() }] : [])];
  });
  return ways.filter(({ points }) => {
    const { gap, share } = nearestOn(points, point);
    return gap <= strayFor(pixel) && share <= LATEST_START;
  });
}

/**
 * The way that the stroke keeps closest to, with the part of it that is `drawn` so far.
 * Null if the stroke has strayed from all, or runs midway between two.
 * @param {Way[]} ways @param {Point[]} stroke Evenly spaced. @param {number} pixel
 */
export function followedWay(ways, stroke, pixel) {
  const [best, next] = ways.flatMap((way) => fit(way, stroke, strayFor(pixel))).sort((a, b) => a.gap - b.gap);
  if (!best || (next && next.gap - best.gap < TOO_CLOSE_TO_CALL_PX * pixel)) return null;
  const { offer, points } = best.way;
  const drawn = points.slice(0, 1 + Math.round(best.share * (points.length - 1)));
  return { offer, drawn, isComplete: best.share >= EARLIEST_END };
}

/**
 * The stroke's mean `gap` to the way and the `share` of it that is reached, or nothing if it doesn't follow the way.
 * @param {Way} way @param {Point[]} stroke @param {number} stray
 */
function fit(way, stroke, stray) {
  const places = stroke.map((point) => nearestOn(way.points, point));
  const { share } = places[places.length - 1];
  const hasStrayed = places.some((place) => place.gap > stray * (place.share === 1 ? OVERSHOOT : 1));
  // A swipe across a line gets a little way along it too.
  const along = (share - places[0].share) * (way.points.length - 1) * distance(way.points[0], way.points[1]);
  const isAlong = along > distance(stroke[0], stroke[stroke.length - 1]) / 3;
  if (hasStrayed || !isAlong) return [];
  return [{ way, share, gap: places.reduce((sum, { gap }) => sum + gap, 0) / places.length }];
}
