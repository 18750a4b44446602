// Where the camera goes, to show a whole galaxy or some of its gons.

/** @import {Camera, Face, Frame, Solid, Vector} from "./types.js" */

import { see, sideIn } from "./sight.js";
import { about, angleBetween, apart, compose, dot, mean, mix, normal, rotated } from "./vectors.js";

const LEAST_RADIUS = 0.72; // so that a flat galaxy's gons are no larger than a pyramid's
const LEAST_CLOSE_RADIUS = 1.1; // a gon and its neighbours
const CLOSE_SIDE_PX = 170; // room for a button on each side of a gon
const DIRECTIONS = 160;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const BEST_SHARE = 0.8; // a gon that is seen quite squarely looks flat
const LEAST_SHARE = 0.35;
const ASIDE_RADIANS = 0.45;
const TRIAL_SIZE = [600, 600];

/** Nearly the smallest ball round `faces`, so that they fit however they are turned. @param {Face[]} faces */
export function wholeFrame(faces) {
  const points = faces.flatMap((face) => face.corners);
  let centre = mean(points);
  const farthest = () => points.reduce((one, other) => (apart(other, centre) > apart(one, centre) ? other : one));
  for (let round = 0; round < 30; round++) centre = mix(centre, farthest(), 1 / (round + 10));
  return { centre, radius: Math.max(LEAST_RADIUS, apart(farthest(), centre)) };
}

/** That of a close-up in a picture of this size. @param {number[]} size */
export const closeRadius = (size) => Math.max(LEAST_CLOSE_RADIUS, sideIn(1, size) / CLOSE_SIDE_PX);

/** Round `gons`, unless all `faces` fit in as little. @param {Face[]} faces @param {number[]} gons @param {number} radius */
export function closeFrame(faces, gons, radius) {
  const whole = wholeFrame(faces);
  const points = faces.filter((face) => gons.includes(face.gon)).flatMap((face) => face.corners);
  return whole.radius <= radius || !points.length ? whole : { centre: mean(points), radius };
}

/**
 * The camera that shows `gons` best, without a needless turn from `rotation`.
 * Five tetrahedra round an edge leave a slit that nobody can look into, so a gon in there is bared.
 * @param {Solid} solid @param {number[]} gons @param {Frame} frame @param {number[]} rotation
 * @returns {Camera}
 */
export function facing(solid, gons, { centre, radius }, rotation) {
  const normals = solid.facets.map((facet) => normal(facet.corners));
  const wanted = normals.filter((_, index) => gons.includes(solid.facets[index].gon));
  if (!wanted.length) return { centre, radius, rotation };
  const trials = directions()
    .filter((way) => wanted.some((each) => dot(each, way) > LEAST_SHARE))
    .map((way) => {
      const camera = { centre, radius, rotation: towardsEye(way, rotation) };
      const faces = see(solid, camera, TRIAL_SIZE, gons).seen.filter((each) => each.isFront);
      const shares = faces.map((each) => each.share);
      const depth = Math.min(3, normals.filter((each) => dot(each, way) > 0.2).length);
      const score = shares.reduce((sum, share) => sum + worth(share), 0);
      return { camera, shares, score: score + 0.04 * depth - 0.05 * angleBetween(rotation, camera.rotation) };
    });
  const best = trials.reduce((one, other) => (other.score > one.score ? other : one));
  if (gons.length > 1 || best.shares[0] >= LEAST_SHARE) return best.camera;
  return { centre, radius, rotation: towardsEye(wanted[0], rotation), bared: gons[0] };
}

/**
 * The same view, rolled until `up` points up, and then seen a little from the side and from above.
 * @param {Camera} camera @param {Vector} up
 */
export function upright(camera, up) {
  const [x, y] = rotated(camera.rotation, up);
  const rolled = compose(camera.rotation, about([0, 0, 1], -Math.atan2(x, -y)));
  return { ...camera, rotation: compose(rolled, about([-0.3, 1, 0], ASIDE_RADIANS)) };
}

/** Two gons half seen are worth more than one. @param {number} share */
const worth = (share) => Math.sqrt(Math.min(share, BEST_SHARE)) - 0.4 * Math.max(0, share - BEST_SHARE);

/** Spread evenly over a ball. */
function directions() {
  return Array.from({ length: DIRECTIONS }, (_, index) => {
    const z = 1 - (2 * index + 1) / DIRECTIONS;
    const ring = Math.sqrt(1 - z * z);
    return [ring * Math.cos(index * GOLDEN_ANGLE), ring * Math.sin(index * GOLDEN_ANGLE), z];
  });
}

/** `rotation`, turned on until `way` points at the eye. @param {Vector} way @param {number[]} rotation */
function towardsEye(way, rotation) {
  const [x, y, z] = rotated(rotation, way);
  return compose(rotation, about(x || y ? [y, -x, 0] : [0, 1, 0], Math.atan2(Math.hypot(x, y), z)));
}
