// What is painted over the faces: outlines, hinges, badges and ships. Each differs by shape, not by colour alone.

/** @import {Art} from "./art.js" */
/** @import {Face, Flight, Hinge, Scene, Seen, Target, View} from "./types.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

import { wash } from "./paint.js";
import { contains, pathData } from "./polygons.js";
import { apart, mean, mix } from "./vectors.js";

const GOLD = "#ffc83d";
const CYAN = "#5fe6f5";
const NIGHT = "#0f1533";
const WHITE = "#fff";
const TICK = "M-.45 .02L-.13 .34L.45 -.3";
const STAR = "M0 -.68L.2 -.22L.68 -.18L.31 .15L.42 .63L0 .38L-.42 .63L-.31 .15L-.68 -.18L-.2 -.22Z";
const BELT = "M-.55 .5Q-.45 -.35 .6 -.45";
const TO_CORNER = 0.44; // from the middle, which leaves the emblem and the belt in sight

/** The outline of a gon that is lit, selected or a ghost. It keeps to the rim, so that red edges still show.
 * @param {Pen} pen @param {View} view @param {Scene} scene @param {number} gon @param {Path2D} outline
 */
export function paintRim(pen, view, scene, gon, outline) {
  const isSelected = scene.selected?.includes(gon);
  const isGhost = scene.ghost?.faces.some((face) => face.gon === gon);
  if (!isSelected && !isGhost && !scene.lit?.some((target) => target.gon === gon)) return;
  const width = Math.max(4.5, view.side * 0.045);
  pen.clip(outline);
  if (isSelected || isGhost) wash(pen, outline, CYAN, 0.14);
  if (isGhost) stroke(pen, outline, NIGHT, width);
  stroke(pen, outline, isSelected || isGhost ? CYAN : GOLD, width, isGhost ? [1.2 * width, 0.8 * width] : []);
}

/**
 * @param {Pen} pen @param {View} view @param {Art} art @param {Scene} scene
 * @param {{focused?: number, hovered?: number, bared?: number, flight?: Flight}} passing
 */
export function paintMarks(pen, view, art, scene, { focused, hovered, bared, flight }) {
  for (const [gon, seen] of view.inSight) {
    const outline = new Path2D(pathData([seen.outline]));
    if (gon === hovered) wash(pen, new Path2D(pathData(seen.pieces)), WHITE, 0.14);
    if (gon === focused || gon === bared) {
      stroke(pen, outline, NIGHT, 9);
      stroke(pen, outline, WHITE, 4, gon === bared ? [4, 6] : []);
    }
  }
  for (const hinge of scene.hinges ?? []) paintHinge(pen, view, hinge, WHITE);
  if (scene.hinge) paintHinge(pen, view, scene.hinge, GOLD);
  /** @type {number[][]} */
  const badges = [];
  for (const [gon, seen] of view.inSight) {
    const seats = seatsOn(scene.ships ?? [], gon);
    const target = scene.lit?.find((each) => each.gon === gon);
    const isSelected = Boolean(scene.selected?.includes(gon));
    for (const [rank, seat] of seats.entries()) {
      if (seat !== flight?.seat) paintShip(pen, art, seat, placeOn(view, seen, rank), shipWidth(view));
    }
    if (!target && !isSelected) continue;
    const place = freePlaceOn(view, seen, seats.length, badges);
    badges.push(place);
    paintBadge(pen, view, art, place, target ?? { gon }, isSelected);
  }
  if (flight) {
    const [x, y] = view.project(mix(flight.from, flight.to, flight.share));
    pen.globalAlpha = flight.opacity;
    paintShip(
      pen,
      art,
      flight.seat,
      [x, y - 0.35 * view.side * flight.height],
      shipWidth(view) * (1 + flight.height / 2),
    );
    pen.globalAlpha = 1;
  }
}

/** @param {(number | null)[]} ships @param {number} gon */
export const seatsOn = (ships, gon) => [...ships.keys()].filter((seat) => ships[seat] === gon);

/** Where the first, the second or a later thing stands on a face. @param {Face} face @param {number} rank */
export function berth({ corners }, rank) {
  const middle = mean(corners);
  if (rank < 3) return mix(middle, corners[2 - rank], TO_CORNER);
  return rank === 3 ? middle : mean(corners.slice(0, 2));
}

/** Its berth or, if that is covered, the part that shows. @param {View} view @param {Seen} seen @param {number} rank */
function placeOn(view, seen, rank) {
  const place = view.project(berth(seen.facet, rank));
  if (seen.pieces.some((piece) => contains(piece, place))) return place;
  return [seen.spot[0] + 0.4 * rank * shipWidth(view), seen.spot[1]];
}

/** The first place from `rank` on that keeps clear of other badges, or else the farthest from them.
 * @param {View} view @param {Seen} seen @param {number} rank @param {number[][]} badges
 */
function freePlaceOn(view, seen, rank, badges) {
  const places = [rank, ...[1, 2, 3].filter((later) => later > rank)].map((each) => placeOn(view, seen, each));
  const room = (/** @type {number[]} */ place) =>
    Math.min(4 * badgeRadius(view), ...badges.map((badge) => apart(badge, place)));
  return places.reduce((best, place) => (room(place) > room(best) ? place : best));
}

/** @param {View} view */
const badgeRadius = (view) => Math.min(20, Math.max(10, 0.075 * view.side));

/** @param {View} view */
const shipWidth = (view) => Math.max(26, 0.27 * view.side);

/** @param {Pen} pen @param {Art} art @param {number} seat @param {number[]} at @param {number} width */
function paintShip(pen, art, seat, [x, y], width) {
  const bitmap = art.bitmap(`ship-${seat}`, width * devicePixelRatio);
  if (!bitmap) return;
  pen.save();
  Object.assign(pen, { shadowColor: "#000c", shadowBlur: width / 8, shadowOffsetY: width / 10 });
  pen.drawImage(bitmap, x - width / 2, y - width / 2, width, width);
  pen.restore();
}

/** A pill with the text, its unit and a tick if selected, or else a bullseye.
 * @param {Pen} pen @param {View} view @param {Art} art @param {number[]} at @param {Target} target @param {boolean} isSelected
 */
function paintBadge(pen, view, art, [x, y], { badge: text, unit }, isSelected) {
  const radius = badgeRadius(view) * (text || isSelected ? 1 : 0.7);
  pen.save();
  pen.translate(x, y);
  Object.assign(pen, { font: `900 ${1.4 * radius}px Kit, sans-serif`, textAlign: "center", textBaseline: "middle" });
  const tickWidth = isSelected ? 1.2 * radius : 0;
  const unitWidth = unit ? 1.5 * radius : 0;
  const width = Math.max(2 * radius, (text ? pen.measureText(text).width : 0) + tickWidth + unitWidth + 0.8 * radius);
  const pill = new Path2D();
  pill.roundRect(-width / 2, -radius, width, 2 * radius, radius);
  stroke(pen, pill, NIGHT, 4);
  wash(pen, pill, isSelected ? CYAN : GOLD, 1);
  pen.fillStyle = NIGHT;
  if (text) pen.fillText(text, (tickWidth - unitWidth) / 2, 0.08 * radius);
  if (unit) paintUnit(pen, art, unit, width / 2 - 1.05 * radius, radius);
  pen.translate(radius - width / 2, 0);
  pen.scale(radius, radius);
  if (isSelected) stroke(pen, new Path2D(TICK), NIGHT, 0.26);
  else if (!text) pen.fill(new Path2D("M-.4 0a.4 .4 0 0 0 .8 0a.4 .4 0 0 0-.8 0"));
  pen.restore();
}

/** What a badge counts, as the seats show it.
 * @param {Pen} pen @param {Art} art @param {NonNullable<Target["unit"]>} unit @param {number} x @param {number} radius
 */
function paintUnit(pen, art, unit, x, radius) {
  pen.save();
  pen.translate(x, 0);
  pen.scale(radius, radius);
  pen.lineCap = "round";
  if (unit === "points") pen.fill(new Path2D(STAR));
  else if (unit === "belts") stroke(pen, new Path2D(BELT), NIGHT, 0.42, [0, 0.5]);
  else {
    const token = art.bitmap(`token-${unit}`, 2 * radius * devicePixelRatio);
    if (token) pen.drawImage(token, -0.68, -0.68, 1.36, 1.36);
  }
  pen.restore();
}

/** A pin with five knuckles, as on a door. @param {Pen} pen @param {View} view @param {Hinge} hinge @param {string} colour */
function paintHinge(pen, view, { gon, side }, colour) {
  const seen = view.seen.find((each) => each.facet.gon === gon); // an open lid is seen from behind
  if (!seen) return;
  const { outline, pieces } = seen;
  const justInside = mix(mean([outline[side], outline[(side + 1) % 3]]), mean(outline), 0.1);
  if (!pieces.some((piece) => contains(piece, justInside))) return;
  const [from, to] = [0.17, 0.83].map((share) => mix(outline[side], outline[(side + 1) % 3], share));
  const pin = new Path2D(`M${from}L${to}`);
  const width = Math.max(6, 0.045 * view.side);
  pen.lineCap = "round";
  stroke(pen, pin, NIGHT, width + 4);
  pen.lineCap = "butt";
  stroke(pen, pin, colour, width, [(apart(from, to) - 8) / 5, 2]);
}

/** @param {Pen} pen @param {Path2D} path @param {string} colour @param {number} width @param {number[]} [dashes] */
function stroke(pen, path, colour, width, dashes = []) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke(path);
  pen.setLineDash([]);
}
