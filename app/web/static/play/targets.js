// Which offer a pointer means. The nearest wins, so no target covers another however dense the board is.

import { between, distance } from "../svg.js";

const REACH_PX = 44;
const TOO_CLOSE_TO_CALL_PX = 1.5;
const FINGER_PX = 12; // by which a tap may miss
const PIECE_RADIUS = 7.5;
const ROOMY_LENGTH = 22; // of a segment that holds a head and a full arrow
export const ARROW_RADIUS = 4.8;

/**
 * The points along a move's segment, in the direction of the move.
 * @param {Layout} layout @param {Move} move
 */
export function route(layout, { segment, origin, end }) {
  if (segment === null) return [layout.nodes[end]];
  const { start, stops } = layout.segments[segment];
  return origin === start ? stops : [...stops].reverse();
}

/**
 * A segment that is offered both ways is shared: each move has the half that it begins with.
 * @param {Layout} layout @param {Offer[]} offers @returns {Target[]}
 */
export function targetsFor(layout, offers) {
  return offers.map((offer) => {
    const whole = route(layout, offer);
    const isShared = offers.some((other) => other !== offer && other.segment === offer.segment);
    const points = isShared ? whole.slice(0, Math.ceil(whole.length / 2)) : whole;
    return { offer, points, arrow: arrowPlace(points) };
  });
}

/**
 * On a short segment the arrow is smaller and farther on, to keep clear of the head and of its neighbours.
 * @param {Point[]} points
 */
function arrowPlace(points) {
  const steps = points.length - 1;
  const room = steps ? Math.min(1, (steps * distance(points[0], points[1])) / ROOMY_LENGTH) : 1;
  const [[x, y], [toX, toY] = [x, y]] = points.slice(Math.round(steps * (0.9 - 0.4 * room)));
  return { x, y, degrees: (Math.atan2(toY - y, toX - x) * 180) / Math.PI, scale: Math.max(0.6, room) };
}

/**
 * Null if all are far, if two are equally near (as on the crossing that both leave), or if the pointer is on a piece.
 * @template {Target} T
 * @param {T[]} targets @param {Point[]} pieces @param {Pointer} pointer
 */
export function nearestTarget(targets, pieces, { point, pixel }) {
  const [best, next] = targets
    .map((target) => ({ target, gap: nearestOn(target.points, point).gap / pixel }))
    .sort((one, other) => one.gap - other.gap);
  if (!best || best.gap > REACH_PX || next?.gap - best.gap < TOO_CLOSE_TO_CALL_PX) return null;
  const toPiece = Math.min(...pieces.map((at) => distance(at, point)));
  const toArrow = Math.min(...targets.map(({ arrow }) => distance([arrow.x, arrow.y], point)));
  const isOnPiece = toPiece < PIECE_RADIUS && toArrow > ARROW_RADIUS * best.target.arrow.scale;
  const isMeantForPiece = toPiece < toArrow && toPiece < PIECE_RADIUS + FINGER_PX * pixel;
  return isOnPiece || isMeantForPiece ? null : best.target;
}

/**
 * How far `point` is from a line of evenly spaced points, and at which share of its length it is nearest.
 * @param {Point[]} points @param {Point} point
 */
export function nearestOn(points, point) {
  let nearest = { gap: distance(points[0], point), share: 0 };
  for (let step = 1; step < points.length; step++) {
    const [from, to] = [points[step - 1], points[step]];
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const along = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy) || 0;
    const within = Math.min(1, Math.max(0, along));
    const gap = distance(between(from, to, within), point);
    if (gap < nearest.gap) nearest = { gap, share: (step - 1 + within) / (points.length - 1) };
  }
  return nearest;
}
