// A real button over each gon, cut to the part that shows, and one on each hinge to pick from.

/** @import {Scene, Seen, View} from "./types.js" */

import { element, setText } from "../../dom.js";
import { t } from "../../i18n.js";
import { keyedChildren } from "./keyed.js";
import { seatsOn } from "./marks.js";
import { pathData } from "./polygons.js";
import { mean } from "./vectors.js";

/** @typedef {{gonName: (gon: number) => string, shipName: (seat: number) => string}} Names */

/** @param {HTMLElement} layer @param {Scene} scene @param {View | null} view @param {Names} names */
export function drawGonButtons(layer, scene, view, { gonName, shipName }) {
  const gons = scene.galaxies.flatMap(({ faces }) => faces.map((face) => face.gon).sort((one, other) => one - other));
  const make = (/** @type {number} */ gon) => element("button", { type: "button", "data-gon": gon });
  for (const [gon, button] of keyedChildren(layer, gons, String, make)) {
    const target = scene.lit?.find((each) => each.gon === gon);
    const isSelected = Boolean(scene.selected?.includes(gon));
    const words = target?.label ? [target.label] : [gonName(gon), target?.badge];
    button.ariaLabel = [...words, ...seatsOn(scene.ships ?? [], gon).map(shipName)].filter(Boolean).join(", ");
    button.ariaPressed = isSelected ? "true" : null;
    button.tabIndex = target || isSelected ? 0 : -1;
    button.toggleAttribute("data-lit", Boolean(target));
    button.toggleAttribute("data-in-sight", Boolean(view?.inSight.has(gon)));
    const seen = view?.seen.find((each) => each.facet.gon === gon && each.isFront && each.pieces.length);
    button.style.cssText = seen ? cutTo(seen) : "";
  }
}

/** The box is centred on a point that shows, since assistive tools click a button's middle. @param {Seen} seen */
function cutTo({ pieces, spot }) {
  const reach = [0, 1].map((axis) => Math.max(...pieces.flat().map((at) => Math.abs(at[axis] - spot[axis]))));
  const [left, top] = [spot[0] - reach[0], spot[1] - reach[1]];
  const box = `left: ${left}px; top: ${top}px; width: ${2 * reach[0]}px; height: ${2 * reach[1]}px`;
  return `${box}; clip-path: path("${pathData(pieces, [left, top])}")`;
}

/** @param {HTMLElement} layer @param {Scene} scene @param {View | null} view */
export function drawHingeButtons(layer, scene, view) {
  const buttons = keyedChildren(
    layer,
    scene.hinges ?? [],
    ({ gon, side }) => `${gon} ${side}`,
    ({ gon, side }) => element("button", { type: "button", "data-hinge-of": gon, "data-side": side }),
  );
  for (const [{ gon, side, badge, label }, button] of buttons) {
    setText(button, badge ?? String(side + 1));
    button.ariaLabel = label ?? t("Hinge {number}", { number: side + 1 });
    button.ariaPressed = String(scene.hinge?.gon === gon && scene.hinge.side === side);
    const outline = view?.inSight.get(gon)?.outline;
    button.toggleAttribute("data-in-sight", Boolean(outline));
    const at = outline && mean([outline[side], outline[(side + 1) % 3]]);
    button.style.cssText = at ? `left: ${at[0]}px; top: ${at[1]}px` : "";
  }
}
