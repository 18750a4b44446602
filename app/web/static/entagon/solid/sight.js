// What a camera sees of a solid. No order of faces is right for every galaxy, so each face is cut by those before it.
//
// The camera's x runs right, y down and z to the eye. That is left-handed on purpose: the engine counts a gon's sides
// anticlockwise and the print clockwise, so this shows the printed faces unmirrored.

/** @import {Camera, Facet, Solid, Vector, View} from "./types.js" */

import { area, overlap, SPECK, where, without } from "./polygons.js";
import { apart, mean, minus, normal, rotated } from "./vectors.js";

const EYE_DISTANCE = 7; // in radii of the solid
const MARGIN = 1.07;
const GON_AREA = Math.sqrt(3) / 4;
const IN_SIGHT = 0.2; // of a gon; less can't be read or tapped
const BEHIND_FACE = 1e-5; // where a back and a face coincide, the face shows

/** A gon's side in pixels. @param {number} radius Of the frame. @param {number[]} size */
export const sideIn = (radius, size) => Math.min(...size) / (2 * MARGIN * radius);

/**
 * @param {Solid} solid @param {Camera} camera @param {number[]} size
 * @param {number[]} [only] The gons to work out, if not all.
 * @returns {View}
 */
export function see({ facets, isOpen }, camera, size, only) {
  const side = sideIn(camera.radius, size);
  const reaches = facets.flatMap(({ corners }) => corners.map((corner) => apart(corner, camera.centre)));
  const eye = EYE_DISTANCE * Math.max(camera.radius, ...reaches);

  /** Its third number is nearness, which is linear across a face on the screen. @param {Vector} point */
  function project(point) {
    const [x, y, z] = rotated(camera.rotation, minus(point, camera.centre));
    const nearness = eye / (eye - z);
    return [size[0] / 2 + x * side * nearness, size[1] / 2 + y * side * nearness, nearness];
  }

  const planes = facets
    .map((facet) => planeOf(facet, facet.corners.map(project), facet.gon === camera.bared))
    .filter((plane) => (isOpen || plane.isFront) && area(plane.polygon) > SPECK)
    .sort((one, other) => one.nearness - other.nearness);
  const screen = [[0, 0], [size[0], 0], size, [0, size[1]]];

  const seen = planes.flatMap((plane, index) => {
    const { facet, outline, isFront } = plane;
    if (only && !only.includes(facet.gon)) return [];
    const holes = coversOf(plane, planes.slice(0, index));
    let pieces = [overlap(plane.polygon, screen)].filter((piece) => area(piece) > SPECK);
    for (const cover of [...holes, ...coversOf(plane, planes.slice(index + 1))]) {
      pieces = pieces.flatMap((piece) => without(piece, cover));
    }
    pieces.sort((one, other) => area(other) - area(one));
    const share = pieces.reduce((sum, piece) => sum + area(piece), 0) / (GON_AREA * side ** 2);
    const facing = rotated(camera.rotation, normal(facet.corners)).map((value) => (isFront ? value : -value));
    return [{ facet, outline, isFront, normal: facing, holes, pieces, share, spot: mean(pieces[0] ?? outline) }];
  });
  const clear = seen.filter((each) => each.isFront && each.share >= IN_SIGHT);
  return { seen, inSight: new Map(clear.map((each) => [each.facet.gon, each])), project, side };
}

/** @param {Facet} facet @param {number[][]} projected @param {boolean} isBared */
function planeOf(facet, projected, isBared) {
  const outline = projected.map(([x, y]) => [x, y]);
  const isFront = area(outline) > 0;
  const lead = isFront ? Number(isBared) : -BEHIND_FACE;
  const [a, b, c] = normal(projected);
  const [x, y, z] = mean(projected);
  const [xs, ys] = [0, 1].map((axis) => outline.map((corner) => corner[axis]));
  return {
    facet,
    outline,
    isFront,
    polygon: isFront ? outline : outline.toReversed(),
    box: { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) },
    nearness: z + lead,
    nearnessAt: (/** @type {number[]} */ at) => z + lead - (a * (at[0] - x) + b * (at[1] - y)) / c,
  };
}

/** @typedef {ReturnType<typeof planeOf>} Plane */

/** The parts of `plane` that `others` lie in front of. @param {Plane} plane @param {Plane[]} others */
function coversOf(plane, others) {
  const { left, right, top, bottom } = plane.box;
  return others
    .filter(({ box }) => box.left < right && box.right > left && box.top < bottom && box.bottom > top)
    .map((other) => where(overlap(plane.polygon, other.polygon), (at) => other.nearnessAt(at) - plane.nearnessAt(at)))
    .filter((cover) => area(cover) > SPECK);
}
