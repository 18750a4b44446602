// The large galaxy: which one it is, how each is turned, and its picture.

/** @import {Art} from "./art.js" */
/** @import {Camera, Face, Flight, Frame, Galaxy, Scene, Solid, Steps} from "./types.js" */

import { element } from "../../dom.js";
import { atRest, eased } from "./folding.js";
import { closeFrame, closeRadius, facing, wholeFrame } from "./framing.js";
import { paintMarks, paintRim } from "./marks.js";
import { freshPen, paintFaces } from "./paint.js";
import { see } from "./sight.js";
import { about, angleBetween, apart, compose, mix, partWay } from "./vectors.js";

const FIRST_ROTATION = [0.36, 0.12, 0.14, 0.9146];
const TURN_MS = 280;
const MS_PER_RADIAN = 150;

export class Stage {
  canvas = element("canvas", { "aria-hidden": "true" });
  size = [0, 0];
  /** With its ghosts among the faces. @type {Scene} */
  scene = { galaxies: [] };
  /** @type {Galaxy["id"] | undefined} */
  shown;
  /** Takes the shown galaxy's place while that is folded. @type {Solid | undefined} */
  folding;
  /** @type {Flight | undefined} */
  flight;
  wantsCloseUp = false;
  /** @type {Map<Galaxy["id"], Camera>} */
  #cameras = new Map();

  get galaxy() {
    return this.scene.galaxies.find((galaxy) => galaxy.id === this.shown);
  }

  /** @param {number | null} gon */
  galaxyOf(gon) {
    return this.scene.galaxies.find((galaxy) => galaxy.faces.some((face) => face.gon === gon));
  }

  /** @param {Scene} scene */
  set(scene) {
    this.scene = { ...scene, galaxies: withGhosts(scene) };
    const largest = this.scene.galaxies.toSorted((one, other) => other.faces.length - one.faces.length)[0];
    this.shown = (this.galaxy ?? largest)?.id;
  }

  /** At first it shows two gons, with ships if there are any, and so an edge. @param {Galaxy} galaxy */
  cameraOf({ id, faces }) {
    const known = this.#cameras.get(id);
    if (known) return known;
    const gons = faces.map((face) => face.gon);
    const manned = gons.filter((gon) => this.scene.ships?.includes(gon));
    const wanted = [...new Set([...manned, ...gons])].slice(0, 2);
    const camera = facing(atRest(faces), wanted, wholeFrame(faces), FIRST_ROTATION);
    this.#cameras.set(id, camera);
    return camera;
  }

  /** @param {Face[]} faces @param {number[]} gons @returns {Frame} */
  frameFor(faces, gons, isClose = this.wantsCloseUp) {
    return isClose ? closeFrame(faces, gons, closeRadius(this.size)) : wholeFrame(faces);
  }

  /** As a hand would push its front, in radians. @param {number} right @param {number} down */
  turnBy(right, down) {
    if (!this.galaxy) return;
    const { centre, radius, rotation } = this.cameraOf(this.galaxy);
    const push = about([-down, right, 0], Math.hypot(right, down));
    this.#cameras.set(this.galaxy.id, { centre, radius, rotation: compose(rotation, push) });
  }

  /** @param {number[]} gons Of one galaxy. @returns {Steps} */
  *turnTo(gons, isClose = this.wantsCloseUp) {
    const galaxy = this.galaxyOf(gons[0]);
    if (!galaxy) return;
    const frame = this.frameFor(galaxy.faces, gons, isClose);
    yield* this.move(galaxy, facing(atRest(galaxy.faces), gons, frame, this.cameraOf(galaxy).rotation));
  }

  /** Fits the shown galaxy into the picture without turning it. A close-up keeps to its plainest gon. @returns {Steps} */
  *reframe() {
    const galaxy = this.galaxy;
    if (!galaxy) return;
    const faces = [...(this.view()?.inSight.values() ?? [])];
    const offCentre = (/** @type {number[]} */ spot) => apart(spot, mix([0, 0], this.size, 0.5));
    const central = faces.sort((one, other) => offCentre(one.spot) - offCentre(other.spot)).slice(0, 1);
    const gons = central.map((seen) => seen.facet.gon);
    yield* this.move(galaxy, { ...this.cameraOf(galaxy), ...this.frameFor(galaxy.faces, gons) });
  }

  /** @param {Galaxy} galaxy @param {Camera} goal @returns {Steps} */
  *move(galaxy, goal) {
    const start = this.cameraOf(galaxy);
    const angle = angleBetween(start.rotation, goal.rotation);
    const draw = this.dolly(galaxy, goal);
    if (angle + apart(start.centre, goal.centre) + Math.abs(start.radius - goal.radius) < 0.01) draw(1);
    else yield { ms: TURN_MS + MS_PER_RADIAN * angle, draw };
  }

  /** Shows `galaxy`, and gives what moves its camera a share of the way. @param {Galaxy} galaxy @param {Camera} goal */
  dolly(galaxy, goal) {
    const start = this.cameraOf(galaxy);
    this.shown = galaxy.id;
    return (/** @type {number} */ time) => {
      const share = eased(time);
      this.#cameras.set(galaxy.id, {
        rotation: partWay(start.rotation, goal.rotation, share),
        centre: mix(start.centre, goal.centre, share),
        radius: start.radius + share * (goal.radius - start.radius),
        bared: (share < 0.5 ? start : goal).bared,
      });
    };
  }

  view() {
    const galaxy = this.galaxy;
    if (!galaxy || !Math.min(...this.size)) return null;
    return see(this.folding ?? atRest(galaxy.faces), this.cameraOf(galaxy), this.size);
  }

  /** @param {Art} art @param {{focused?: number, hovered?: number}} pointed */
  paint(art, pointed) {
    const [pen, view, { scene, galaxy, flight }] = [freshPen(this.canvas, this.size), this.view(), this];
    if (!view || !galaxy) return null;
    paintFaces(pen, view, art, scene, (seen, outline) => paintRim(pen, view, scene, seen.facet.gon, outline));
    paintMarks(pen, view, art, scene, { ...pointed, flight, bared: this.cameraOf(galaxy).bared });
    return view;
  }
}

/** @param {Scene} scene @returns {Galaxy[]} */
function withGhosts({ galaxies, ghost }) {
  if (!ghost?.faces.length) return galaxies;
  const host = galaxies.find((galaxy) => galaxy.id === ghost.galaxy);
  if (!host) return [...galaxies, { id: ghost.galaxy, faces: ghost.faces }];
  const kept = host.faces.filter((face) => ghost.faces.every((each) => each.gon !== face.gon));
  return galaxies.map((galaxy) => (galaxy === host ? { ...host, faces: [...kept, ...ghost.faces] } : galaxy));
}
