// From wobbly strokes to one smooth line. Lengths are in millimetres of a drawing as large as A4.
// The server gets this very line, already closed and steady, so it finds the crossings that are counted here.

import { between, distance } from "../svg.js";
import { crossingsOf } from "./crossings.js";

const STEP = 1.5;
const BLUR_ROUNDS = 8;
const OVERSHOOT = 14; // steps, at either side of a joint
const TINY_LOOP = 9; // steps; a smaller loop is a slip of the hand
const SHORTEST_LOOP = 60; // steps
const WIDEST_GAP = 16;

/** @param {Stroke[]} strokes @returns {Line} */
export function lineOf(strokes, mayClose = true) {
  if (!strokes.length) return { points: [], crossings: [], tips: [], isClosed: false };
  /** @type {Point[][]} */
  const arms = [[], []];
  for (const { arm, points } of strokes) arms[arm] = joined(arms[arm], evenly(points));
  const open = joined(arms[1].reverse(), arms[0]);
  const tips = [open[open.length - 1], open[0]];
  const loop = mayClose ? closed(open) : null;
  const isClosed = loop !== null;
  const points = steadied(loop ?? open, isClosed);
  return { points, crossings: crossingsOf(points).map(({ at }) => at), tips, isClosed };
}

/** @param {Point[]} before @param {Point[]} after */
function joined(before, after) {
  if (!before.length || !after.length) return [...before, ...after];
  const { last, first } = meeting(before, after);
  return [...before.slice(0, last + 1), ...after.slice(first)];
}

/** A closed line repeats its first point. @param {Point[]} points */
function closed(points) {
  if (points.length < SHORTEST_LOOP) return null;
  const { last, first, gap } = meeting(points, points);
  return gap <= WIDEST_GAP ? [...points.slice(first, last + 1), points[first]] : null;
}

/**
 * Where the end of one line comes nearest to the beginning of the next. What lies beyond is overshoot.
 * @param {Point[]} before @param {Point[]} after
 */
function meeting(before, after) {
  let best = { cost: Infinity, gap: Infinity, last: 0, first: 0 };
  for (let cut = 0; cut < Math.min(OVERSHOOT, before.length); cut++) {
    for (let first = 0; first < Math.min(OVERSHOOT, after.length); first++) {
      const last = before.length - 1 - cut;
      const gap = distance(before[last], after[first]);
      const cost = gap + 0.1 * (cut + first);
      if (cost < best.cost) best = { cost, gap, last, first };
    }
  }
  return best;
}

/** @param {Point[]} line @param {boolean} isClosed */
function steadied(line, isClosed) {
  /** @param {Point[]} points */
  const smooth = (points) => {
    let result = evenly(points);
    for (let round = 0; round < BLUR_ROUNDS; round++) result = blurred(result, isClosed);
    return result;
  };
  return smooth(withoutTinyLoops(smooth(line)));
}

/** @param {Point[]} points @param {boolean} isClosed */
function blurred(points, isClosed) {
  const last = points.length - 1;
  return points.map((point, index) => {
    const isEnd = index === 0 || index === last;
    if (isEnd && !isClosed) return point;
    const before = points[isEnd ? last - 1 : index - 1];
    const after = points[isEnd ? 1 : index + 1];
    return [(before[0] + 2 * point[0] + after[0]) / 4, (before[1] + 2 * point[1] + after[1]) / 4];
  });
}

/** @param {Point[]} points */
function withoutTinyLoops(points) {
  const tiny = crossingsOf(points).filter(({ first, second }) => second - first <= TINY_LOOP);
  return points.filter((_, index) => !tiny.some(({ first, second }) => first < index && index <= second));
}

/** Points a step apart, with the same two ends. @param {Point[]} points */
function evenly(points) {
  const result = [points[0]];
  let ahead = STEP;
  for (let index = 1; index < points.length; index++) {
    const from = points[index - 1];
    const to = points[index];
    const length = distance(from, to);
    for (; ahead < length; ahead += STEP) {
      result.push(between(from, to, ahead / length));
    }
    ahead -= length;
  }
  const end = points[points.length - 1];
  if (result.length > 1 && distance(result[result.length - 1], end) < STEP / 2) result.pop();
  return points.length > 1 ? [...result, end] : result;
}
