// A button for each ship that is out of sight, and one that goes through the lit gons that are.

/** @import {Art} from "./art.js" */
/** @import {Scene, View} from "./types.js" */

import { element, setText } from "../../dom.js";
import { t } from "../../i18n.js";
import { icon } from "../../svg.js";
import { keyedChildren } from "./keyed.js";

export class Cues {
  #ships = element("span", { class: "solid-ship-cues" });
  #count = element("span");
  #more = element("button", { type: "button", class: "solid-more", hidden: "" }, icon("again"), this.#count);
  element = element("div", { class: "solid-cues" }, this.#ships, this.#more);
  #visited = -1;
  #turnTo;
  #shipName;

  /** @param {(gon: number) => void} turnTo @param {(seat: number) => string} shipName */
  constructor(turnTo, shipName) {
    this.#turnTo = turnTo;
    this.#shipName = shipName;
  }

  /** @param {Scene} scene @param {View | null} view @param {Art} art */
  draw({ ships = [], lit = [], hinges = [] }, view, art) {
    const lost = ships.flatMap((gon, seat) => (gon === null || view?.inSight.has(gon) ? [] : [{ gon, seat }]));
    const make = (/** @type {{seat: number}} */ { seat }) =>
      element("button", { type: "button", "data-seat": seat }, art.image(`ship-${seat}`), icon("again"));
    for (const [{ gon, seat }, button] of keyedChildren(this.#ships, lost, ({ seat }) => seat, make)) {
      button.title = t("Out of sight: {ship}. Turn to it.", { ship: this.#shipName(seat) });
      button.ariaLabel = button.title;
      button.onclick = () => this.#turnTo(gon);
    }

    const targets = new Set([...lit, ...hinges].map((target) => target.gon));
    const unseen = [...targets].filter((gon) => !view?.inSight.has(gon)).sort((one, other) => one - other);
    this.#more.hidden = !unseen.length;
    setText(this.#count, t("More gold gons: {count}", { count: unseen.length }));
    this.#more.title = t("Turn to the next gon that you can choose");
    this.#more.onclick = () => {
      this.#visited = unseen.find((gon) => gon > this.#visited) ?? unseen[0];
      this.#turnTo(this.#visited);
    };
  }
}
