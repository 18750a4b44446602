// What the 3D table is to show of a position and of the move in the making.

/** @import {Scene, Target} from "./solid/types.js" */

import { nextGons, targetsOf } from "./draft.js";

const MOST_FACED = 3; // no more gons of a pyramid can be seen at once

/** @param {EntagonPosition} position @param {Draft} [draft] @returns {Scene} */
export function sceneOf(position, draft) {
  const scene = { galaxies: position.galaxies, ships: position.ships };
  if (draft?.placing) return { ...scene, ...placingMarks(draft.placing) };
  if (!draft || draft.action === "place") return scene;
  // Once a move is whole, a tap on another gon begins anew.
  const next = nextGons(targetsOf(position, draft.action), draft.target ? [] : draft.picks);
  if (draft.target) for (const gon of draft.picks) next.set(gon, [draft.target]);
  const lit = [...next].map(([gon, targets]) => ({
    gon,
    label: targets.length === 1 ? `${position.labels[gon]}. ${targets[0].text}` : undefined,
    ...(draft.action === "remove" ? removalBadge(gon, position, draft, targets) : arrivalBadge(targets[0])),
  }));
  return { ...scene, lit, selected: draft.picks };
}

/**
 * A gon's own points, so that a pair's badges add up. A lid scores nothing, and a picked gon has its tick.
 * @param {number} gon @param {EntagonPosition} position @param {Draft} draft @param {EntagonTarget[]} targets
 */
function removalBadge(gon, { points }, { picks }, targets) {
  const scores = !picks.includes(gon) && targets.some(({ gons }) => gons.includes(gon));
  return plus(scores ? points[gon] : 0, "points");
}

/** @param {EntagonTarget} target */
function arrivalBadge({ clash, mined = 0, converted }) {
  if (clash !== undefined) return { badge: "!" };
  return converted ? plus(converted, "energy") : plus(mined, "raw");
}

/** The most that one of them yields. @param {EntagonTarget[]} targets */
function gain(targets) {
  return Math.max(...targets.map(({ mined, converted, scored }) => mined ?? converted ?? scored ?? 0));
}

/** @param {Placing} placing */
function placingMarks({ choice: { gons, site = null, hinge = 0 }, galaxy, sites }) {
  const faces = galaxy.faces.filter(({ gon }) => gon === site || gons.includes(gon));
  return {
    ghost: { galaxy: galaxy.id, faces },
    hinge: site === null ? null : { gon: site, side: hinge },
    lit: sites.filter(({ gon }) => gon !== site).map((each) => ({ gon: each.gon, ...plus(each.gain, "belts") })),
  };
}

/** @param {number} amount @param {Target["unit"]} unit */
const plus = (amount, unit) => (amount > 0 ? { badge: `+${amount}`, unit } : {});

/**
 * The gons to turn to: the picked ones or else the ship's own, and the best of those to pick next.
 * @param {EntagonPosition} position @param {Draft} draft
 */
export function gonsToFace(position, { action, picks, target }) {
  if (target) return picks;
  const ship = position.viewer === null ? null : position.ships[position.viewer];
  if (action === "place") return ship === null ? [] : [ship];
  const ranked = [...nextGons(targetsOf(position, action), picks)].sort((one, other) => gain(other[1]) - gain(one[1]));
  const next = ranked.map(([gon]) => gon);
  const galaxyOf = (/** @type {number} */ gon) =>
    position.galaxies.find(({ faces }) => faces.some((face) => face.gon === gon));
  const isNear = action === "move" && ship !== null && next.some((gon) => galaxyOf(gon) === galaxyOf(ship));
  // Among more gons, the ship's own may be the one that is left out of sight.
  return isNear ? [ship, next[0]] : [...picks, ...next].slice(0, MOST_FACED);
}
