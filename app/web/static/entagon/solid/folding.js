// A galaxy at rest, and part of the way through a placing. A removal is a placing played backwards.

/** @import {Change, Face, Solid, Vector} from "./types.js" */

import { required } from "../../required.js";
import { apart, mean, minus, normal, step } from "./vectors.js";

const FLAT_GAP = 0.06; // between the gons of a flat galaxy, so that it is seen to be two
const LID_AT_REST = Math.acos(1 / 3); // the angle between the faces of a tetrahedron
const LID_WIDE_OPEN = 2;
const PAIR_OPEN = 0.8; // radians for each of the two
const FLAT_OPEN = 1.45;

/** @param {Face[]} faces @returns {Solid} */
export function atRest(faces) {
  const isFlat = faces.length === 2;
  return { facets: isFlat ? faces.map(parted) : faces, isOpen: isFlat };
}

/**
 * The lid swings up, the pair comes in and folds along its joint, and the lid comes down on it.
 * @param {Face[]} smaller The galaxy without the pair: nothing, if the larger one is flat.
 * @param {Face[]} larger @param {Change} change @param {number} share From 0 to 1.
 * @returns {Solid}
 */
export function folding(smaller, larger, { lid, pair }, share) {
  const phase = (/** @type {number} */ from, /** @type {number} */ to) => eased((share - from) / (to - from));
  const [one, other] = pair.map((gon) => faceOf(larger, gon));
  if (lid === null) {
    const spine = one.corners.slice(0, 2);
    const halves = [one, other].map((face) => parted(swung(face, spine, FLAT_OPEN * (1 - phase(0.3, 1)))));
    return { facets: halves.map((face) => ({ ...face, opacity: phase(0, 0.2) })), isOpen: true };
  }

  const closed = faceOf(smaller, lid);
  const hinge = shared(closed, faceOf(larger, lid));
  const lidAngle = LID_WIDE_OPEN * phase(0, 0.35) - (LID_WIDE_OPEN - LID_AT_REST) * phase(0.8, 1);
  const wayOut = step(normal(closed.corners), mean([normal(one.corners), normal(other.corners)]), 0.6);
  const halves = [one, other].map((face) => ({
    ...moved(swung(face, shared(one, other), PAIR_OPEN * (1 - phase(0.5, 0.85))), wayOut, 0.8 * (1 - phase(0.3, 0.75))),
    opacity: phase(0.25, 0.4),
  }));
  const still = smaller.filter((face) => face !== closed);
  return { facets: [...still, swung(closed, hinge, lidAngle), ...halves.filter((half) => half.opacity)], isOpen: true };
}

/** The lid's side that stays joined. @param {Face[]} smaller @param {Face[]} larger @param {number} lid */
export function hingeOf(smaller, larger, lid) {
  const closed = faceOf(smaller, lid);
  return { gon: lid, side: (freeCorner(closed, shared(closed, faceOf(larger, lid))) + 1) % 3 };
}

/** Slow at both ends, and still beyond them. @param {number} share */
export function eased(share) {
  const within = Math.min(1, Math.max(0, share));
  return within * within * (3 - 2 * within);
}

/** @param {Face[]} faces @param {number} gon */
export const faceOf = (faces, gon) => required(faces.find((face) => face.gon === gon));

/** @param {Vector[]} points @param {Vector} point */
const isAmong = (points, point) => points.some((each) => apart(each, point) < 0.01);

/** @param {Face} one @param {Face} other */
const shared = (one, other) => one.corners.filter((corner) => isAmong(other.corners, corner));

/** @param {Face} face @param {Vector[]} hinge */
const freeCorner = (face, hinge) => face.corners.findIndex((corner) => !isAmong(hinge, corner));

/** @param {Face} face @param {Vector} way @param {number} length */
const moved = ({ gon, corners }, way, length) => ({ gon, corners: corners.map((at) => step(at, way, length)) });

/** @param {Face} face */
const parted = (face) => moved(face, normal(face.corners), FLAT_GAP / 2);

/** Turned outwards about two of its corners. @param {Face} face @param {Vector[]} hinge @param {number} radians */
function swung(face, hinge, radians) {
  const [free, foot] = [freeCorner(face, hinge), mean(hinge)];
  const arm = minus(face.corners[free], foot);
  const tip = step(step(foot, arm, Math.cos(radians)), normal(face.corners), Math.hypot(...arm) * Math.sin(radians));
  return { gon: face.gon, corners: face.corners.with(free, tip) };
}
