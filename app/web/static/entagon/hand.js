// The viewer's gons, or the button that uncovers them, beside the stack and the rounds that are left.

/** @import {Art} from "./solid/art.js" */

import { element, setText } from "../dom.js";
import { t } from "../i18n.js";
import { pickInHand } from "./choosing.js";
import { nextGons, targetsOf } from "./draft.js";
import { counter } from "./seats.js";
import { awaitedSeat, showHand } from "./session.js";
import { keyedChildren } from "./solid/keyed.js";

/** @param {Art} art */
export function handView(art) {
  const gons = element("div", { class: "entagon-gons", role: "group", "aria-label": t("Gons in hand") });
  const uncover = element("button", { type: "button", class: "primary", hidden: "" }, t("Show my gons"));
  const stack = counter("stack", art.image("back"), t("Stack"));
  const countdown = element("b", { class: "entagon-countdown", hidden: "" });
  const row = element("div", { class: "entagon-hand" }, gons, uncover, countdown, stack.node);
  uncover.onclick = showHand;

  /** @param {number} gon */
  function gonButton(gon) {
    const attributes = { type: "button", "data-in-hand": gon, onclick: () => pickInHand(gon) };
    return element("button", attributes, art.image(gon), element("span"));
  }

  /** @param {EntagonPosition} position @param {Draft} [draft] @param {number[]} [leaving] On their way to the table. */
  function show(position, draft, leaving = []) {
    const held = position.hand?.filter((gon) => !leaving.includes(gon)) ?? [];
    const picks = draft?.action === "place" ? draft.picks : null;
    const next = picks && nextGons(targetsOf(position, "place"), picks);
    for (const [gon, button] of keyedChildren(gons, held, String, gonButton)) {
      button.title = position.labels[gon];
      button.ariaLabel = button.title;
      button.ariaPressed = String(Boolean(picks?.includes(gon)));
      button.toggleAttribute("data-lit", Boolean(next?.has(gon)));
      if (button.lastChild) setText(button.lastChild, button.title);
    }
    uncover.hidden = awaitedSeat() === null;
    gons.hidden = !uncover.hidden;
    stack.set(position.stack);
    countdown.hidden = !position.countdown;
    setText(countdown, position.countdown?.text ?? "");
  }

  /** @returns {HTMLElement | null} */
  const nextButton = () => (uncover.hidden ? gons.querySelector("[data-lit]") : uncover);

  return { row, show, nextButton };
}
