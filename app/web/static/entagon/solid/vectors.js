// Vectors, and rotations as unit quaternions [x, y, z, w].

/** @import {Vector} from "./types.js" */

/** @param {Vector} from @param {Vector} way */
export const step = (from, way, length = 1) => from.map((value, axis) => value + length * way[axis]);

/** @param {Vector} a @param {Vector} b */
export const minus = (a, b) => step(a, b, -1);

/** @param {Vector} a @param {Vector} b */
export const dot = (a, b) => a.reduce((sum, value, axis) => sum + value * b[axis], 0);

/** @param {Vector} a @param {Vector} b */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @param {Vector} a @param {Vector} b */
export const apart = (a, b) => Math.hypot(...minus(a, b));

/** @param {Vector} a @param {Vector} b @param {number} share */
export const mix = (a, b, share) => step(a, minus(b, a), share);

/** @param {Vector[]} points */
export const mean = (points) => points.reduce((sum, point) => step(sum, point)).map((value) => value / points.length);

/** @param {Vector} vector */
export function unit(vector) {
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}

/** It points out of the galaxy. @param {Vector[]} corners */
export const normal = ([a, b, c]) => unit(cross(minus(b, a), minus(c, a)));

/** @param {Vector} axis @param {number} radians */
export const about = (axis, radians) => [...step([0, 0, 0], unit(axis), Math.sin(radians / 2)), Math.cos(radians / 2)];

/** One rotation, and then another. @param {number[]} first @param {number[]} second */
export function compose(first, second) {
  const [a, b] = [second.slice(0, 3), first.slice(0, 3)];
  return unit([...step(step(cross(a, b), b, second[3]), a, first[3]), first[3] * second[3] - dot(a, b)]);
}

/** @param {number[]} rotation @param {Vector} vector */
export function rotated(rotation, vector) {
  const lever = cross(rotation, vector);
  return step(step(vector, lever, 2 * rotation[3]), cross(rotation, lever), 2);
}

/** Part of the shorter way between two rotations. @param {number[]} from @param {number[]} to @param {number} share */
export function partWay(from, to, share) {
  return unit(mix(from, dot(from, to) < 0 ? to.map((value) => -value) : to, share));
}

/** In radians. @param {number[]} from @param {number[]} to */
export const angleBetween = (from, to) => 2 * Math.acos(Math.min(1, Math.abs(dot(from, to))));
