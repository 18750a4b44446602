// Pictures of a traced line over its photo. Lengths are in thousandths of the photo's longer side.

import { distance, polyline, svg } from "../svg.js";

const MARGIN = 50; // round the line
const LEAST_REACH = 22; // of a close-up, from its middle
const MOST_STRETCH = 4;
const COLOURS = 3; // see photo.css
const PHONE_PIXELS = 280; // the overview's longer side, where rings crowd most
const NUMBER_PIXELS = 28; // from the middle of a ring to its number
const DIRECTIONS = 16;

/** All of the line, within `box`. @param {Traced} traced @param {number[]} box @param {Node} chosen */
export const overview = (traced, box, chosen) => framed(box, ...sureParts(traced), chosen);

/**
 * One reading of a spot. Each strand keeps its colour beyond the spot, which shows what it joins.
 * @param {Traced} traced @param {TracedSpot} spot @param {Point[][]} reading
 */
export function closeUp(traced, spot, reading) {
  const reach = Math.max(LEAST_REACH, 1.6 * spot.radius);
  /** @param {Point} end */
  const onward = (end) => {
    const both = traced.strokes.flatMap((stroke) => [stroke, [...stroke].reverse()]);
    const stroke = both.find(([first]) => distance(first, end) === 0) ?? [];
    const outside = stroke.findIndex((point) => distance(point, spot.at) > 1.5 * reach);
    return stroke.slice(0, outside < 0 ? Math.ceil(stroke.length / 2) : outside + 1);
  };
  const longer = reading.map((line) => [...onward(line[0]).reverse(), ...line, ...onward(line[line.length - 1])]);
  const transform = `${widening(spot)} translate(${-spot.at[0]} ${-spot.at[1]})`;
  const content = svg("g", { transform }, ...sureParts(traced), ...strands(longer));
  return framed([-reach, -reach, 2 * reach, 2 * reach], content);
}

/** @param {Point[][]} lines */
export const strands = (lines) => lines.map((line, index) => drawn(`photo-strand-${index % COLOURS}`, line));

/** On a phone there is no room for the table round the drawing. @param {Traced} traced */
export function boxRound({ strokes, spots, size }) {
  const points = [...strokes.flat(), ...spots.map(({ at }) => at)];
  const [[left, right], [top, bottom]] = size.map((side, axis) => {
    const least = points.reduce((low, at) => Math.min(low, at[axis]), side);
    const most = points.reduce((high, at) => Math.max(high, at[axis]), 0);
    return [Math.max(0, least - MARGIN), Math.min(side, most + MARGIN)];
  });
  return [left, top, right - left, bottom - top];
}

/**
 * Where each ring's number stands, in pixels from its middle: on the side that is furthest from other rings and numbers.
 * @param {TracedSpot[]} spots @param {number[]} box @returns {Point[]}
 */
export function numberOffsets(spots, [left, top, width, height]) {
  const pixel = Math.max(width, height) / PHONE_PIXELS;
  const reach = NUMBER_PIXELS * pixel;
  const taken = spots.map(({ at }) => at);
  /** @param {Point} place */
  const isInside = ([x, y]) => x > left && x < left + width && y > top && y < top + height;
  return spots.map(({ at: [x, y] }, index) => {
    const others = taken.filter((_, other) => other !== index);
    /** @param {Point} place */
    const room = (place) => (isInside(place) ? Math.min(2 * reach, ...others.map((at) => distance(at, place))) : 0);
    const angles = Array.from({ length: DIRECTIONS }, (_, step) => 2 * Math.PI * (step / DIRECTIONS - 1 / 8));
    /** @type {Point[]} */
    const places = angles.map((angle) => [x + reach * Math.cos(angle), y + reach * Math.sin(angle)]);
    const best = places.reduce((one, other) => (room(other) > room(one) ? other : one));
    taken.push(best);
    return [(best[0] - x) / pixel, (best[1] - y) / pixel];
  });
}

/** Two lines that run side by side are stretched apart, or all their readings would look alike. @param {TracedSpot} spot */
function widening({ kind, readings }) {
  if (kind !== "touch") return "";
  const ends = readings[0].flatMap((line) => [line[0], line[line.length - 1]]);
  const [from, to] = ends
    .flatMap((one) => ends.map((other) => [one, other]))
    .reduce((best, pair) => (distance(pair[0], pair[1]) > distance(best[0], best[1]) ? pair : best));
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const across = readings[0].flat().map(([x, y]) => y * Math.cos(angle) - x * Math.sin(angle));
  const slimness = distance(from, to) / (Math.max(...across) - Math.min(...across)) || 1;
  const degrees = (180 * angle) / Math.PI;
  return `rotate(${degrees}) scale(1 ${Math.min(MOST_STRETCH, Math.max(1, slimness / 2))}) rotate(${-degrees})`;
}

/** @param {Traced} traced */
function sureParts({ picture, size: [width, height], strokes }) {
  return [svg("image", { href: picture, width, height }), ...strokes.map((line) => drawn("photo-sure", line))];
}

/** @param {string} kind @param {Point[]} line */
const drawn = (kind, line) => svg("polyline", { class: kind, points: polyline(line) });

/** @param {number[]} box @param {...Node} content */
const framed = (box, ...content) => svg("svg", { viewBox: box.join(" "), "aria-hidden": true }, ...content);
