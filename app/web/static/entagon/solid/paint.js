// The faces of a solid on a canvas, in the light of a lamp.

/** @import {Art} from "./art.js" */
/** @import {Scene, Seen, View} from "./types.js" */

import { required } from "../../required.js";
import { pathData } from "./polygons.js";
import { dot, unit } from "./vectors.js";

const LAMP = [-0.5, -0.62, 0.6]; // the way to it: left, up and in front
const SHEEN = "#a9c4ff";
const GLOOM = "#060818";
const BLANK = "#27458f"; // until a picture has loaded
const UNLIT_GLOOM = 0.2;
const INSIDE_GLOOM = 0.1;

/** Clears `canvas`, and gives a pen that counts in CSS pixels. @param {HTMLCanvasElement} canvas @param {number[]} size */
export function freshPen(canvas, size) {
  const [width, height] = size.map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = required(canvas.getContext("2d"));
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.lineJoin = "round";
  return pen;
}

/**
 * @param {CanvasRenderingContext2D} pen @param {View} view @param {Art} art @param {Scene} scene
 * @param {(seen: Seen, outline: Path2D) => void} [decorate] Paints on a face, under those in front of it.
 */
export function paintFaces(pen, view, art, scene, decorate) {
  const lit = (scene.lit ?? []).map((target) => target.gon);
  const bright = [...lit, ...(scene.selected ?? []), ...(scene.ghost?.faces ?? []).map((face) => face.gon)];
  for (const seen of view.seen) {
    const { gon, opacity = 1 } = seen.facet;
    if (!seen.pieces.length && view.seen.every((each) => (each.facet.opacity ?? 1) === 1)) continue;
    const outline = new Path2D(pathData([seen.outline]));
    pen.save();
    for (const hole of seen.holes) pen.clip(new Path2D(`M-9 -9H9999V9999H-9Z${pathData([hole])}`), "evenodd");
    pen.globalAlpha = opacity;
    const bitmap = art.bitmap(seen.isFront ? gon : "back", view.side * devicePixelRatio);
    if (bitmap) paintPicture(pen, bitmap, seen);
    else wash(pen, outline, BLANK, 1);

    const light = dot(seen.normal, unit(LAMP));
    const dimming = (lit.length && !bright.includes(gon) ? UNLIT_GLOOM : 0) + (seen.isFront ? 0 : INSIDE_GLOOM);
    const tone = 0.36 * (light - 0.55) - dimming;
    wash(pen, outline, tone > 0 ? SHEEN : GLOOM, Math.min(0.45, Math.abs(tone)));
    pen.strokeStyle = GLOOM;
    pen.lineWidth = Math.max(0.6, view.side / 220);
    pen.stroke(outline);
    if (seen.isFront) decorate?.(seen, outline);
    pen.restore();
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Path2D} outline @param {string} colour @param {number} strength */
export function wash(pen, outline, colour, strength) {
  const opacity = pen.globalAlpha;
  pen.globalAlpha *= strength;
  pen.fillStyle = colour;
  pen.fill(outline);
  pen.globalAlpha = opacity;
}

/**
 * A picture has side 0 at the bottom, running from right to left.
 * @param {CanvasRenderingContext2D} pen @param {HTMLCanvasElement} bitmap @param {Seen} seen
 */
function paintPicture(pen, bitmap, { outline, isFront }) {
  const [right, left, top] = isFront ? outline : outline.toReversed();
  const across = [0, 1].map((axis) => right[axis] - left[axis]);
  const down = [0, 1].map((axis) => left[axis] + across[axis] / 2 - top[axis]);
  pen.save();
  pen.transform(across[0], across[1], down[0], down[1], left[0] - down[0], left[1] - down[1]);
  pen.drawImage(bitmap, 0, 0, 1, 1);
  pen.restore();
}
