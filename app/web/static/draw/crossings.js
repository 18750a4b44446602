// Where a line of short steps crosses itself. Step `i` runs from point `i` to the next.

const CELL = 6; // only steps in the same cell of a grid are compared, which keeps up with a fast finger

// Each crossing has its place `at`, and its `first` and `second` step.
export function crossingsOf(points) {
  const stepsIn = new Map();
  const crossings = [];
  for (let second = 0; second < points.length - 1; second++) {
    const near = new Set();
    for (const cell of cellsUnder(points[second], points[second + 1])) {
      if (!stepsIn.has(cell)) stepsIn.set(cell, []);
      for (const step of stepsIn.get(cell)) near.add(step);
      stepsIn.get(cell).push(second);
    }
    for (const first of near) {
      const at = meeting(points[first], points[first + 1], points[second], points[second + 1]);
      if (at) crossings.push({ at, first, second });
    }
  }
  return crossings;
}

function cellsUnder(from, to) {
  const [columns, rows] = [0, 1].map((axis) => [Math.floor(from[axis] / CELL), Math.floor(to[axis] / CELL)]);
  return new Set(columns.flatMap((column) => rows.map((row) => column * 10_000 + row)));
}

// Steps that only share an end don't cross.
function meeting(from, to, otherFrom, otherTo) {
  const [before, after] = [side(otherFrom, otherTo, from), side(otherFrom, otherTo, to)];
  if (before * after >= 0 || side(from, to, otherFrom) * side(from, to, otherTo) >= 0) return null;
  return [0, 1].map((axis) => from[axis] + ((to[axis] - from[axis]) * before) / (before - after));
}

function side(from, to, point) {
  return (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);
}
