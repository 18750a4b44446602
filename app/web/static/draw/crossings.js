// Where a line of short steps crosses itself. Step `i` runs from point `i` to the next.

import { between } from "../svg.js";

/** @typedef {ReturnType<typeof runFrom>} Stretch Some steps in a row, and the box around them. */

const RUN = 16; // steps; only runs whose boxes touch are compared, which keeps up with a fast finger

/** Each crossing has its place `at`, and its `first` and `second` step. @param {Point[]} points */
export function crossingsOf(points) {
  /** @type {Stretch[]} */
  const runs = [];
  for (let start = 0; start < points.length - 1; start += RUN) runs.push(runFrom(points, start));
  return runs.flatMap((late, index) =>
    runs
      .filter((early, other) => other <= index && touch(early, late))
      .flatMap((early) => crossingsBetween(points, early, late)),
  );
}

/** @param {Point[]} points @param {number} start */
function runFrom(points, start) {
  const stop = Math.min(start + RUN, points.length - 1);
  const [xs, ys] = [0, 1].map((axis) => points.slice(start, stop + 1).map((point) => point[axis]));
  return { start, stop, left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** @param {Stretch} one @param {Stretch} other */
function touch(one, other) {
  return one.left <= other.right && other.left <= one.right && one.top <= other.bottom && other.top <= one.bottom;
}

/** @param {Point[]} points @param {Stretch} early @param {Stretch} late */
function crossingsBetween(points, early, late) {
  const crossings = [];
  for (let first = early.start; first < early.stop; first++) {
    for (let second = Math.max(late.start, first + 2); second < late.stop; second++) {
      const at = meeting(points[first], points[first + 1], points[second], points[second + 1]);
      if (at) crossings.push({ at, first, second });
    }
  }
  return crossings;
}

/**
 * Steps that only share an end don't cross.
 * @param {Point} from @param {Point} to @param {Point} otherFrom @param {Point} otherTo
 */
function meeting(from, to, otherFrom, otherTo) {
  const before = side(otherFrom, otherTo, from);
  const after = side(otherFrom, otherTo, to);
  if (before * after >= 0 || side(from, to, otherFrom) * side(from, to, otherTo) >= 0) return null;
  return between(from, to, before / (before - after));
}

/** @param {Point} from @param {Point} to @param {Point} point */
function side(from, to, point) {
  return (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);
}
