// Convex polygons on the screen. Their corners run clockwise, which gives a positive area.

/** @typedef {number[][]} Polygon */

export const SPECK = 0.05; // square pixels; faces that only touch overlap by less

/** @param {Polygon} polygon */
export function area(polygon) {
  let twice = 0;
  for (const [index, [x, y]] of polygon.entries()) {
    const next = polygon[(index + 1) % polygon.length];
    twice += x * next[1] - y * next[0];
  }
  return twice / 2;
}

/** The part where a linear `level` is not negative. @param {Polygon} polygon @param {(at: number[]) => number} level */
export function where(polygon, level) {
  const levels = polygon.map(level);
  const part = [];
  for (const [index, from] of polygon.entries()) {
    const next = (index + 1) % polygon.length;
    if (levels[index] >= 0) part.push(from);
    if (levels[index] * levels[next] < 0) {
      const [to, share] = [polygon[next], levels[index] / (levels[index] - levels[next])];
      part.push([from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])]);
    }
  }
  return part;
}

/** For each side, a level that is positive within. @param {Polygon} polygon */
function sides(polygon) {
  return polygon.flatMap(([x, y], index) => {
    const next = polygon[(index + 1) % polygon.length];
    const [across, down] = [next[0] - x, next[1] - y];
    if (Math.abs(across) + Math.abs(down) < 1e-6) return [];
    return [(/** @type {number[]} */ at) => across * (at[1] - y) - down * (at[0] - x)];
  });
}

/** @param {Polygon} polygon @param {number[]} point */
export const contains = (polygon, point) => sides(polygon).every((level) => level(point) >= 0);

/** @param {Polygon} one @param {Polygon} other */
export const overlap = (one, other) => sides(other).reduce(where, one);

/** What `hole` leaves of `polygon`, in convex pieces. @param {Polygon} polygon @param {Polygon} hole */
export function without(polygon, hole) {
  const pieces = [];
  let rest = polygon;
  for (const level of sides(hole)) {
    pieces.push(where(rest, (at) => -level(at)));
    rest = where(rest, level);
  }
  return area(rest) < SPECK ? [polygon] : pieces.filter((piece) => area(piece) > SPECK);
}

/** As SVG spells a path. @param {Polygon[]} polygons */
export function pathData(polygons, [left, top] = [0, 0]) {
  const spell = (/** @type {number[]} */ [x, y]) => `${(x - left).toFixed(2)} ${(y - top).toFixed(2)}`;
  return polygons.map((polygon) => `M${polygon.map(spell).join("L")}Z`).join("");
}
