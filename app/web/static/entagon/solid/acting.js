// A move, acted out on the stage as hands would do it.

/** @import {Stage} from "./stage.js" */
/** @import {Change, Galaxy, Scene, Steps} from "./types.js" */

import { required } from "../../required.js";
import { atRest, eased, faceOf, folding, hingeOf } from "./folding.js";
import { closeFrame, closeRadius, facing, upright } from "./framing.js";
import { berth, seatsOn } from "./marks.js";
import { normal } from "./vectors.js";

const FOLD_MS = 2000;
const FLAT_FOLD_MS = 1200;
const GLIDE_MS = 700;
const HOP_MS = 380;
const FOLD_RADIUS = 1.2; // room for the open lid and the pair

/** @param {Stage} stage @param {Scene} before @param {Scene} after @param {Change | null} change @returns {Steps} */
export function* acted(stage, before, after, change) {
  const goals = after.ships ?? [];
  stage.set({ galaxies: before.galaxies, ships: goals.map((_, seat) => before.ships?.[seat] ?? null) });
  const astray = () => [...goals.keys()].filter((seat) => shipsOf(stage)[seat] !== goals[seat]);

  if (change) {
    for (const seat of astray()) {
      if (change.pair.some((gon) => gon === shipsOf(stage)[seat])) yield* fly(stage, seat, null);
    }
    yield* fold(stage, after.galaxies, change);
  }
  stage.set({ galaxies: after.galaxies, ships: shipsOf(stage) });
  // A ship arrives before the one that it drives off leaves.
  const arrivalsFirst = astray().sort((one, other) => Number(goals[one] === null) - Number(goals[other] === null));
  for (const seat of arrivalsFirst) yield* fly(stage, seat, goals[seat]);
  yield* stage.reframe();
}

/** @param {Stage} stage */
const shipsOf = (stage) => stage.scene.ships ?? [];

/** @param {Stage} stage @param {Galaxy[]} after @param {Change} change @returns {Steps} */
function* fold(stage, after, change) {
  const { lid, pair } = change;
  const { galaxies: before, ships } = stage.scene;
  const isRemoval = Boolean(stage.galaxyOf(pair[0]));
  const [without, within] = isRemoval ? [after, before] : [before, after];
  stage.set({ galaxies: within, ships });
  const galaxy = required(stage.galaxyOf(pair[0]));
  const smaller = without.find((each) => each.id === galaxy.id)?.faces ?? [];
  const at = (/** @type {number} */ share) => folding(smaller, galaxy.faces, change, isRemoval ? 1 - share : share);

  const { centre, radius } = closeFrame(galaxy.faces, pair, Math.max(FOLD_RADIUS, closeRadius(stage.size)));
  const frame = { centre, radius: Math.max(radius, lid === null ? 1 : FOLD_RADIUS) };
  const subject = lid === null ? at(0.5) : atRest(galaxy.faces);
  stage.scene.hinge = lid === null ? null : hingeOf(smaller, galaxy.faces, lid);
  stage.folding = isRemoval ? undefined : at(0);
  const camera = facing(subject, pair, frame, stage.cameraOf(galaxy).rotation);
  // The lid opens upwards, like that of a box.
  yield* stage.move(galaxy, lid === null ? camera : upright(camera, normal(faceOf(smaller, lid).corners)));
  yield {
    ms: lid === null ? FLAT_FOLD_MS : FOLD_MS,
    draw(share) {
      stage.folding = at(share);
    },
  };
  stage.folding = undefined;
  stage.set({ galaxies: after, ships });
  // It has closed with its edge to the eye, or may have.
  if (stage.galaxy?.id === galaxy.id && stage.galaxy.faces.length === 2) yield* stage.turnTo([lid ?? pair[0]]);
}

/** @param {Stage} stage @param {number} seat @param {number | null} to @returns {Steps} */
function* fly(stage, seat, to) {
  const [before, after] = [shipsOf(stage), shipsOf(stage).with(seat, to)];
  const [start, end] = [before, after].map((ships) => mooring(stage, ships, seat));
  if (start && !stage.view()?.inSight.has(start.gon)) yield* stage.turnTo([start.gon]);

  if (start && end && start.galaxy === end.galaxy) {
    const { faces } = end.galaxy;
    const camera = stage.cameraOf(end.galaxy);
    const isPlain = (stage.view()?.inSight.get(end.gon)?.share ?? 0) > 0.5;
    const goal = isPlain ? camera : facing(atRest(faces), [end.gon], stage.frameFor(faces, [end.gon]), camera.rotation);
    const follow = stage.dolly(end.galaxy, goal);
    yield {
      ms: GLIDE_MS,
      draw(share) {
        follow(share);
        const height = 0.6 * Math.sin(Math.PI * share);
        stage.flight = { seat, from: start.at, to: end.at, share: eased(share), height, opacity: 1 };
      },
    };
  } else {
    if (start) yield hop(stage, seat, start.at, eased);
    stage.flight = undefined;
    stage.scene.ships = before.with(seat, null);
    if (end) {
      yield* stage.turnTo([end.gon]);
      yield hop(stage, seat, end.at, (share) => eased(1 - share));
    }
  }
  stage.flight = undefined;
  stage.scene.ships = after;
}

/** Where a ship stands, if it is on the table. @param {Stage} stage @param {(number | null)[]} ships @param {number} seat */
function mooring(stage, ships, seat) {
  const gon = ships[seat];
  const galaxy = stage.galaxyOf(gon);
  if (gon === null || !galaxy) return null;
  return { gon, galaxy, at: berth(faceOf(atRest(galaxy.faces).facets, gon), seatsOn(ships, gon).indexOf(seat)) };
}

/** Straight up or down. @param {Stage} stage @param {number} seat @param {number[]} at @param {typeof eased} heightAt */
function hop(stage, seat, at, heightAt) {
  return {
    ms: HOP_MS,
    draw(/** @type {number} */ share) {
      const height = heightAt(share);
      stage.flight = { seat, from: at, to: at, share, height, opacity: 1 - height ** 2 };
    },
  };
}
