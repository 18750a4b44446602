// All galaxies in small, beside the large one. Each keeps its place for as long as it lasts.

/** @import {Art} from "./art.js" */
/** @import {Stage} from "./stage.js" */
/** @import {Galaxy} from "./types.js" */

import { element } from "../../dom.js";
import { t } from "../../i18n.js";
import { required } from "../../required.js";
import { atRest } from "./folding.js";
import { wholeFrame } from "./framing.js";
import { keyedChildren } from "./keyed.js";
import { freshPen, paintFaces } from "./paint.js";
import { see } from "./sight.js";

export class Dock {
  element = element("div", { class: "solid-dock", role: "group", "aria-label": t("Galaxies"), hidden: "" });
  /** @type {(Galaxy["id"] | null)[]} */
  #places = [];
  /** @type {Galaxy["id"] | undefined} */
  #shown;
  #onPick;
  #shipName;

  /** @param {(id: Galaxy["id"]) => void} onPick @param {(seat: number) => string} shipName */
  constructor(onPick, shipName) {
    this.#onPick = onPick;
    this.#shipName = shipName;
  }

  /** Whether another galaxy has come to the stage since it was drawn. @param {Stage} stage */
  isBehind(stage) {
    return stage.shown !== this.#shown;
  }

  /** @param {Stage} stage @param {Art} art */
  draw(stage, art) {
    this.#shown = stage.shown;
    const { galaxies, ships = [], lit = [] } = stage.scene;
    this.element.hidden = galaxies.length < 2;
    const make = (/** @type {Galaxy} */ { id }) =>
      element("button", { type: "button", "data-galaxy": id, onclick: () => this.#onPick(id) }, ...parts());

    for (const [galaxy, button] of keyedChildren(this.element, this.#placed(galaxies), ({ id }) => id, make)) {
      const place = this.#places.indexOf(galaxy.id) + 1;
      const seats = [...ships.keys()].filter((seat) => stage.galaxyOf(ships[seat]) === galaxy);
      const count = lit.filter(({ gon }) => stage.galaxyOf(gon) === galaxy).length;
      const name = galaxy.label ?? t("Galaxy {number}", { number: place });
      const words = [name, ...seats.map(this.#shipName), count && t("To choose from: {count}", { count })];
      button.title = name;
      button.ariaLabel = words.filter(Boolean).join(", ");
      button.ariaPressed = String(galaxy.id === stage.shown);
      button.style.setProperty("--place", String(place));
      required(button.querySelector("b")).textContent = count ? String(count) : "";
      keyedChildren(required(button.querySelector("span")), seats, String, (seat) => art.image(`ship-${seat}`));

      const size = [button.clientWidth, button.clientHeight];
      if (!size[0]) continue;
      const camera = { ...wholeFrame(galaxy.faces), rotation: stage.cameraOf(galaxy).rotation };
      const pen = freshPen(required(button.querySelector("canvas")), size);
      paintFaces(pen, see(atRest(galaxy.faces), camera, size), art, { galaxies });
    }
  }

  /** In the order of their places. One without takes the first that is free. @param {Galaxy[]} galaxies */
  #placed(galaxies) {
    const places = this.#places.map((id) => (galaxies.some((galaxy) => galaxy.id === id) ? id : null));
    for (const { id, place } of galaxies) {
      if (place === undefined) continue;
      while (places.length < place) places.push(null);
      if (places.includes(id)) places[places.indexOf(id)] = null;
      places[place] = id;
    }
    for (const { id } of galaxies) {
      if (!places.includes(id)) places[places.includes(null) ? places.indexOf(null) : places.length] = id;
    }
    this.#places = places;
    return galaxies.toSorted((one, other) => places.indexOf(one.id) - places.indexOf(other.id));
  }
}

/** For its picture, its ships and the number of its lit gons. */
const parts = () => [element("canvas"), element("span"), element("b")];
