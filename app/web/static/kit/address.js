// A place as an address that can be bookmarked. It carries no names, title or file.

import { isPrivate } from "../private.js";
import { cardNamed, hasCard } from "./catalogue.js";
import { fieldsOf, freshKit, localDefaults, rememberedIn, settle, shownValues } from "./kit.js";

// Written even if the visitor never set them, since their defaults may differ for whoever opens the address.
const ALWAYS = ["players", "paper", "lang"];

/** @param {Place} place */
export function addressOf(place) {
  if (place.view === "home" || !place.card) return "/";
  const { fields, used } = settle(place);
  const query = new URLSearchParams({ card: place.card });
  const shown = shownValues(place);
  for (const field of fields.values()) {
    const { name } = field;
    const value = shown[name];
    if (!belongsInAddress(field, value) || name in rememberedIn(place.kit)) continue;
    const isChosen = name in used || name in cardNamed(place.card).values;
    if (isChosen || (value && ALWAYS.includes(name))) query.set(name, typeof value === "string" ? value.trim() : "");
  }
  if (fields.has("seed") && !used.seed && !used.pick) query.set("drawn", place.kit.drawn);
  return `/?${query}`;
}

/** @param {string} search @returns {Place} */
export function placeAt(search) {
  const query = new URLSearchParams(search);
  const card = query.get("card") ?? "";
  const kit = freshKit();
  if (!hasCard(card)) return { view: "home", card: "", kit, page: 1 };
  for (const field of fieldsOf({ card, kit })) {
    const value = query.get(field.name);
    const isLocalDefault = value === localDefaults(card)[field.name];
    if (value !== null && !isLocalDefault && belongsInAddress(field, value)) kit.values[field.name] = value;
  }
  const drawn = query.get("drawn") ?? "";
  if (/^\d{1,12}$/.test(drawn)) kit.drawn = drawn;
  return { view: "kit", card, kit, page: 1 };
}

/** @param {Field} field @param {Shown} value */
const belongsInAddress = ({ name, kind }, value) =>
  kind !== "file" && kind !== "pictures" && name !== "column" && !isPrivate(name, value);
