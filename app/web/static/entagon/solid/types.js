// What the table is given, and what its parts hand to each other.

/** @typedef {number[]} Vector x, y and z. A gon's side is 1 long. */
/** @typedef {{gon: number, corners: Vector[]}} Face Side k runs from corner k to corner k + 1. */
/** @typedef {{id: number | string, faces: Face[], place?: number, label?: string}} Galaxy Places count from 0. */
/** @typedef {{gon: number, badge?: string, unit?: "raw" | "energy" | "points" | "belts", label?: string}} Target */
/** @typedef {{gon: number, side: number, badge?: string, label?: string}} Hinge */

/**
 * All that is on the table.
 * @typedef {object} Scene
 * @property {Galaxy[]} galaxies
 * @property {(number | null)[]} [ships] The gon of each seat's ship.
 * @property {Target[]} [lit]
 * @property {number[]} [selected]
 * @property {Hinge | null} [hinge] One to mark.
 * @property {Hinge[]} [hinges] Those to pick from.
 * @property {{galaxy: Galaxy["id"], faces: Face[]} | null} [ghost] Each replaces the face with the same gon.
 */

/** @typedef {{lid: number | null, pair: number[]}} Change A placing or a removal. A flat galaxy has no lid. */

/** @typedef {Face & {opacity?: number}} Facet A face as it is drawn, perhaps in mid-air. */
/** @typedef {{facets: Facet[], isOpen: boolean}} Solid An open one shows the backs of its gons. */
/** @typedef {{centre: Vector, radius: number}} Frame The ball that fills the picture. */
/** @typedef {Frame & {rotation: number[], bared?: number}} Camera The `bared` gon shows through what covers it. */

/**
 * A facet on the screen, in pixels.
 * @typedef {object} Seen
 * @property {Facet} facet
 * @property {number[][]} outline In the order of its corners.
 * @property {boolean} isFront
 * @property {Vector} normal Of the side that shows, as the camera has it.
 * @property {number[][][]} holes Where facets that are painted earlier lie in front of it.
 * @property {number[][][]} pieces All that shows of it, as convex polygons.
 * @property {number} share Their area, with 1 for a gon that is seen squarely.
 * @property {number[]} spot The middle of the largest.
 */

/**
 * @typedef {object} View
 * @property {Seen[]} seen In the order of painting.
 * @property {Map<number, Seen>} inSight By gon: the faces that show well enough to be picked.
 * @property {(point: Vector) => number[]} project
 * @property {number} side A gon's, in pixels.
 */

/** @typedef {{seat: number, from: Vector, to: Vector, share: number, height: number, opacity: number}} Flight */

/** @typedef {Generator<{ms: number, draw: (share: number) => void}, void, void>} Steps */

export {};
