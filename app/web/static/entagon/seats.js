// Each seat's ship, name, points, tokens and number of gons.

/** @import {Art} from "./solid/art.js" */

import { element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { icon } from "../svg.js";

/** @param {Art} art @param {number} count */
export function seatsView(art, count) {
  const seats = Array.from({ length: count }, (_, seat) => seatView(art, seat));
  const list = element("ul", { class: "entagon-seats", "aria-label": t("Players") }, ...seats.map(({ item }) => item));

  /** @param {EntagonPosition} position */
  function show(position) {
    for (const seat of seats) seat.show(position);
  }

  return { list, show };
}

/** @param {Art} art @param {number} seat */
function seatView(art, seat) {
  const name = element("b", { dir: "auto" });
  const counters = {
    score: counter("score", icon("star"), t("Points")),
    raw: counter("raw", art.image("token-raw"), t("Raw material")),
    energy: counter("energy", art.image("token-energy"), t("Energy")),
    gons: counter("gons", art.image("back"), t("Gons in hand")),
  };
  const { score, raw, energy, gons } = counters;
  const goods = element("span", { class: "goods" }, raw.node, energy.node, gons.node);
  const item = element("li", { class: `seat-${seat}` }, art.image(`ship-${seat}`), name, score.node, goods);

  /** @param {EntagonPosition} position */
  function show({ seats, to_move, end }) {
    setText(name, seats[seat].name);
    for (const kind of /** @type {const} */ (["score", "raw", "energy", "gons"])) counters[kind].set(seats[seat][kind]);
    item.setAttribute("aria-current", String(to_move === seat));
    item.classList.toggle("winner", end?.winner === seat);
  }

  return { item, show };
}

/** A number that draws the eye when it changes. @param {string} kind @param {Node} picture @param {string} label */
export function counter(kind, picture, label) {
  const [words, number] = [element("span", { class: "counter-label" }, label), element("data")];
  const node = element("span", { class: `counter ${kind}`, title: label }, picture, words, " ", number);
  number.onanimationend = () => number.classList.remove("changed");

  /** @param {number} value */
  function set(value) {
    if (number.value && number.value !== String(value)) number.classList.add("changed");
    number.value = String(value);
    setText(number, number.value);
  }

  return { node, set };
}
