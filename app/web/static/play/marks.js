// Each seat's mark and pen, as on the sheets. They differ in form as well as in colour.

import { svg } from "../svg.js";

const OUTLINES = [
  "M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0",
  "M-5-5h10v10h-10z",
  "M0-7l7 7l-7 7l-7-7z",
  "M0-7.5L2.3-4L6.5-3.8L4.6 0L6.5 3.8L2.3 4L0 7.5L-2.3 4L-6.5 3.8L-4.6 0L-6.5-3.8L-2.3-4z",
];

/** @param {number} seat */
export function seatMark(seat) {
  const number = svg("text", { y: 2.5 }, String(seat + 1));
  return svg("g", { class: `seat-mark seat-${seat}` }, svg("path", { d: OUTLINES[seat] }), number);
}

/** A head that can't move: hollow, with a cross at its shoulder. @param {number} seat */
export function stuckMark(seat) {
  const mark = seatMark(seat);
  const cross = svg("path", { d: "M-1.3-1.3l2.6 2.6m0-2.6l-2.6 2.6" });
  mark.classList.add("stuck");
  mark.append(svg("g", { class: "cross", transform: "translate(4.2 -5.6)" }, svg("circle", { r: 3.1 }), cross));
  return mark;
}

/**
 * A solid line, a hollow one, dashes or dots.
 * @param {number} seat @param {string} d
 */
export function penLine(seat, d) {
  return svg("g", { class: `pen seat-${seat}` }, svg("path", { d }), svg("path", { d, class: "core" }));
}

/** @param {number} seat */
export function seatSample(seat) {
  const frame = { class: "seat-sample", viewBox: "-9 -8 18 22", "aria-hidden": true };
  return svg("svg", frame, seatMark(seat), penLine(seat, "M-7 11H7"));
}
