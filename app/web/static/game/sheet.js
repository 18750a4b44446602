// The sheet that a game was started from, and the way back to it.

import { t } from "../i18n.js";
import { hasCard } from "../kit/catalogue.js";
import { doodleFile, usesPad, withValue } from "../kit/kit.js";
import { go } from "../navigation.js";
import { state } from "../state.js";
import { tool } from "./tool.js";

/** @returns {GameSheet | null} */
export function sheetInView() {
  const { view, card, kit, page } = state.place;
  if (view === "home" || !card) return null;
  return { card, kit, page, doodle: usesPad(state.place) ? state.kept.doodle : null };
}

/**
 * A doodle that has left the pad since comes back as a file, so that the newer drawing isn't lost either.
 * @param {ScreenGame} game @returns {Partial<Place>}
 */
export function placeOfSheet(game) {
  const sheet = game.kept()?.sheet;
  if (!sheet || !hasCard(sheet.card)) return { card: "" };
  const { card, kit, page, doodle } = sheet;
  const isRedrawn = doodle && doodle !== state.kept.doodle;
  return { card, page, kit: isRedrawn ? withValue(kit, "from", doodleFile(doodle)) : kit };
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
