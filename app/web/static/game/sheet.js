// The sheet that a game was started from, and the way back to it.

import { t } from "../i18n.js";
import { hasCard } from "../kit/catalogue.js";
import { go } from "../navigation.js";
import { state } from "../state.js";
import { tool } from "./tool.js";

/** @returns {GameSheet | null} */
export function sheetInView() {
  const { view, card, kit, page } = state.place;
  if (view === "home" || !card) return null;
  return { card, kit, page };
}

/** @param {ScreenGame} game @returns {Partial<Place>} */
export function placeOfSheet(game) {
  const sheet = game.kept()?.sheet;
  return sheet && hasCard(sheet.card) ? sheet : { card: "" };
}

/** A game without a sheet leads to the home view. @param {ScreenGame} game */
export function goToSheet(game) {
  const place = placeOfSheet(game);
  go({ ...place, view: place.card ? "kit" : "home" });
}

/** @param {ScreenGame} game */
export function backButton(game) {
  return tool("back", game.kept()?.sheet ? t("Back to the sheet") : t("All games"), () => goToSheet(game));
}
