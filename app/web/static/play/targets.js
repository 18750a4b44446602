// Which offer a pointer means. The nearest wins, so no target covers another however dense the board is.

import { between, distance } from "../svg.js";

const REACH_PX = 44;
const TOO_CLOSE_TO_CALL_PX = 1.5;
const FINGER_PX = 12; // by which a tap may miss
const PIECE_RADIUS = 7.5;
export const ARROW_RADIUS = 4.8;

// The points along a move's segment, in the direction of the move.
export function route(layout, { segment, origin, end }) {
  if (segment === null) return [layout.nodes[end]];
  const { start, stops } = layout.segments[segment];
  return origin === start ? stops : [...stops].reverse();
}

// A segment that is offered both ways is shared: each move has the half that it begins with.
export function targetsFor(layout, offers) {
  return offers.map((offer) => {
    const points = route(layout, offer);
    const isShared = offers.some((other) => other !== offer && other.segment === offer.segment);
    return { offer, points: isShared ? points.slice(0, Math.ceil(points.length / 2)) : points };
  });
}

// Nothing if all are far, or if two are as near, as on the crossing that both leave. Nor on one of the `pieces`.
export function nearestTarget(targets, pieces, { point, pixel }) {
  const [best, next] = targets
    .map((target) => ({ target, gap: gapTo(target.points, point) / pixel }))
    .sort((one, other) => one.gap - other.gap);
  if (!best || best.gap > REACH_PX || next?.gap - best.gap < TOO_CLOSE_TO_CALL_PX) return null;
  const toPiece = Math.min(...pieces.map((at) => distance(at, point)));
  const toArrow = Math.min(...targets.map(({ arrow }) => distance([arrow.x, arrow.y], point)));
  const isOnPiece = toPiece < PIECE_RADIUS && toArrow > ARROW_RADIUS * best.target.arrow.scale;
  const isMeantForPiece = toPiece < toArrow && toPiece < PIECE_RADIUS + FINGER_PX * pixel;
  return isOnPiece || isMeantForPiece ? null : best.target;
}

function gapTo(points, point) {
  return Math.min(...points.map((from, index) => gapToStep(from, points[index + 1] ?? from, point)));
}

function gapToStep(from, to, point) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy) || 0;
  return distance(between(from, to, Math.min(1, Math.max(0, share))), point);
}
