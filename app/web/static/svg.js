// Building SVG.

export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const ICONS = {
  back: "M15 5l-7 7 7 7",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  split: "M12 21v-8L5 5m7 8l7-8M5 10V5h5m4 0h5v5",
  zoom: "M4 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0M15 15l6 6M10 7.5v5M7.5 10h5",
  again: "M19 13a7 7 0 1 1-3-6.7M17 2v5h-5",
  clear: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
};

export function icon(name) {
  return svg("svg", { class: "line-icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
}

// Where a pointer is, in the units of `picture`, and how many of those make a pixel.
export function pointerIn(picture, { clientX, clientY }) {
  const toPicture = picture.getScreenCTM().inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
  return { point: [x, y], pixel: toPicture.a };
}

export const distance = (one, other) => Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2);

export function between(from, to, share) {
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

export const polyline = (points) => points.map(([x, y]) => `${x.toFixed(2)},${y.toFixed(2)}`).join(" ");
