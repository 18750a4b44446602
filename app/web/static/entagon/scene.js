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
  const lit = [...next].map(([gon, targets]) => litGon(gon, position.labels[gon], targets));
  return { ...scene, lit, selected: draft.picks };
}

/** @param {number} gon @param {string} name @param {EntagonTarget[]} targets @returns {Target} */
function litGon(gon, name, targets) {
  const isClash = targets.some(({ clash }) => clash !== undefined);
  const label = targets.length === 1 ? `${name}. ${targets[0].text}` : undefined;
  return { gon, badge: isClash ? "!" : plus(gain(targets)), label };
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
    lit: sites.filter(({ gon }) => gon !== site).map((each) => ({ gon: each.gon, badge: plus(each.gain) })),
  };
}

/** @param {number} amount */
const plus = (amount) => (amount > 0 ? `+${amount}` : undefined);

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
