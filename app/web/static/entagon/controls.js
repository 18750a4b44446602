// The row of actions. Once a move is whole, it gives way to the buttons that adjust and confirm it.

/** @import {Art} from "./solid/art.js" */

import { element } from "../dom.js";
import { tool } from "../game/tool.js";
import { t } from "../i18n.js";
import { icon } from "../svg.js";
import { cancel, change, chooseAction, confirm } from "./choosing.js";
import { keyedChildren } from "./solid/keyed.js";

/** @param {Art} art */
export function controlsView(art) {
  const actions = element("div", { class: "entagon-actions" });
  const changes = element("div", { class: "entagon-changes" });
  const accept = element("button", { type: "button", class: "primary", onclick: confirm }, t("Confirm"));
  const decision = element("div", { class: "entagon-decision" }, tool("cancel", t("Cancel"), cancel), changes, accept);
  const row = element("div", { class: "entagon-controls" }, actions, decision);

  /** @param {EntagonOffer} offer @param {number | null} seat */
  function actionButton({ action, label }, seat) {
    const name = action === "move" || action === "land" ? `action-move-${seat}` : `action-${action}`;
    const picture = action === "stop" ? icon("done") : art.image(name);
    const attributes = { type: "button", "data-action": action, onclick: () => chooseAction(action) };
    return element("button", attributes, picture, element("span", {}, label));
  }

  /** @param {Placing["changes"][number]} each */
  function changeButton({ id, label }) {
    const attributes = { type: "button", title: label, "data-change": id, onclick: () => change(id) };
    const picture = icon(id === "hinge" || id === "swap" ? id : "again");
    const word = id === "hinge" ? t("Hinge") : id === "swap" ? t("Swap") : t("Rotate");
    const caption = element("small", { "aria-hidden": "true" }, word); // where the label has no room
    return element("button", attributes, picture, element("i"), element("span", {}, label), caption);
  }

  /** @param {EntagonPosition} position @param {Draft} [draft] */
  function show(position, draft) {
    const offers = draft ? position.actions : [];
    const keyOf = (/** @type {EntagonOffer} */ { action }) => `${action} ${position.viewer}`;
    for (const [offer, button] of keyedChildren(actions, offers, keyOf, (each) =>
      actionButton(each, position.viewer),
    )) {
      button.ariaPressed = String(offer.action === draft?.action);
      // Not disabled: pressing it tells which rule forbids it.
      button.classList.toggle("forbidden", Boolean(offer.why));
      button.title = offer.why ?? "";
    }
    for (const [{ id }, button] of keyedChildren(
      changes,
      draft?.placing?.changes ?? [],
      ({ id }) => id,
      changeButton,
    )) {
      const turned = draft?.picks[["turn-first", "turn-second"].indexOf(id)];
      const slot = /** @type {HTMLElement} */ (button.querySelector("i"));
      keyedChildren(slot, turned === undefined ? [] : [turned], String, (gon) => art.image(gon));
    }
    decision.hidden = !draft?.target;
    actions.hidden = !decision.hidden;
  }

  return { row, show, accept };
}
