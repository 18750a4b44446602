// Building SVG, and the geometry of its points.

import { required } from "./required.js";

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} [attributes]
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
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
  rules: "M12 7c-2-2-6-2.5-9-2v13c3-.5 7 0 9 2c2-2 6-2.5 9-2V5c-3-.5-7 0-9 2v13",
  log: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  cancel: "M6 6l12 12M18 6L6 18",
  done: "M4 13l5 5L20 7",
  swap: "M4 8h16l-4-4M20 16H4l4 4",
  hinge: "M21 19H5L15 5M17 15a11 11 0 0 0-2.5-4M3 19a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  star: "M12 2l3 7 7.5.6-5.7 5 1.7 7.4L12 18l-6.5 4 1.7-7.4-5.7-5L9 9z",
  clear: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svg("svg", { class: "line-icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
}

/** @param {SVGSVGElement} picture @param {MouseEvent} event @returns {Pointer} */
export function pointerIn(picture, { clientX, clientY }) {
  const toPicture = required(picture.getScreenCTM()).inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
  return { point: [x, y], pixel: toPicture.a };
}

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2);

/** @param {Point} from @param {Point} to @param {number} share */
export function between(from, to, share) {
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

/** @param {Point[]} points */
export const polyline = (points) => points.map(([x, y]) => `${x.toFixed(2)},${y.toFixed(2)}`).join(" ");
