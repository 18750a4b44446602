// The card above the table: the tutorial's lesson, or at the end the offer to print the game.

import { element } from "../dom.js";
import { t } from "../i18n.js";
import { cardNamed } from "../kit/catalogue.js";
import { go } from "../navigation.js";
import { sheetOf } from "./decks.js";
import { game } from "./session.js";

/** @param {Lesson} lesson */
export function lessonCard({ number, of, title, text }) {
  const step = element("small", {}, t("Step {number} of {total}", { number, total: of }));
  const progress = element("progress", { value: number, max: of, "aria-hidden": "true" });
  const words = [element("h3", {}, title, " ", step), progress, element("p", {}, text)];
  return element("section", { class: "entagon-lesson" }, ...words);
}

/** @param {() => void} toSheet */
export function endCard(toSheet) {
  const { deck, rules, sheet } = game();
  const { picture, label, tagline } = cardNamed("starter");
  const isStarter = sheet?.card === "starter";
  const toStarter = () => {
    const { card, kit, page } = sheetOf("starter", deck, rules);
    go({ view: "kit", card, kit, page });
  };
  const starter = { type: "button", class: "primary", onclick: isStarter ? toSheet : toStarter };
  return element(
    "section",
    { class: "entagon-offer" },
    element("img", { src: picture, alt: "" }),
    element("div", {}, element("h3", {}, label), element("p", {}, tagline)),
    element(
      "div",
      { class: "entagon-buttons" },
      element("button", starter, t("Print the starter kit")),
      sheet && !isStarter && element("button", { type: "button", onclick: toSheet }, t("Print this deck")),
    ),
  );
}
