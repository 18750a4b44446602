// Where an arrow key leads among places on the screen.

/** @type {Record<string, Point>} */
const DIRECTIONS = { ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowUp: [0, -1] };

/** With a modifier, an arrow key is the browser's. @param {KeyboardEvent} event @returns {Point | undefined} */
export const directionOf = ({ key, altKey, ctrlKey, metaKey }) =>
  altKey || ctrlKey || metaKey ? undefined : DIRECTIONS[key];

/**
 * The index of the place that comes next from `places[from]`, which is `from` itself at the edge.
 * From nowhere (-1) it is the place that lies farthest that way.
 * The nearest within 45° goes first, measured along plus across: with that rule, every place can be reached.
 * @param {Point[]} places @param {number} from @param {Point} direction
 */
export function nextPlace(places, from, [right, down]) {
  const [fromX, fromY] = places[from] ?? [0, 0];
  const seen = places.map(([x, y], index) => ({
    index,
    along: (x - fromX) * right + (y - fromY) * down,
    across: Math.abs((x - fromX) * down - (y - fromY) * right),
  }));
  if (from < 0) return seen.sort((a, b) => b.along - a.along).at(0)?.index ?? from;
  const ahead = seen.filter(({ along }) => along > 0).sort((a, b) => a.along + a.across - (b.along + b.across));
  return (ahead.find(({ along, across }) => across <= along) ?? ahead.at(0))?.index ?? from;
}
