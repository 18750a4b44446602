// A place as an address that can be bookmarked. It carries no names, title or file.

import { isPrivate } from "../private.js";
import { cardNamed, catalogue, fieldOf, localPaper } from "./catalogue.js";
import { fieldsOf, freshKit, settle, shownValues } from "./kit.js";

// These shape the sheets even if the visitor never set them, and could come out otherwise for the next one.
const ALWAYS = ["players", "paper", "lang"];
const BUILD_OF_MAGNETS = { none: "dots" }; // the others kept their names

export function addressOf(place) {
  if (place.view === "home" || !place.card) return "/";
  const { fields, used } = settle(place);
  const query = new URLSearchParams({ card: place.card });
  const shown = shownValues(place);
  for (const { name, kind } of fields.values()) {
    const value = shown[name];
    if (kind === "file" || name === "column" || isPrivate(name, value)) continue;
    const isChosen = name in used || name in cardNamed(place.card).values;
    if (isChosen || (value && ALWAYS.includes(name))) query.set(name, typeof value === "string" ? value.trim() : "");
  }
  if (fields.has("seed") && !used.seed && !used.pick) query.set("drawn", place.kit.drawn);
  return `/?${query}`;
}

export function placeAt(search) {
  const query = new URLSearchParams(search);
  const isOld = !query.has("card");
  const card = cardNamed(query.get("card") ?? query.get("game") ?? "board");
  if (!card) return { view: "home" };
  if (isOld) modernise(query, card);
  const place = { view: "kit", card: card.id, kit: freshKit(), page: 1 };
  const fields = fieldsOf(place).filter(({ name, kind }) => query.has(name) && kind !== "file");
  if (isOld && !fields.length && !query.has("game")) return { view: "home" };
  const usual = { paper: localPaper(), lang: catalogue().lang };
  for (const { name } of fields) if (query.get(name) !== usual[name]) place.kit.values[name] = query.get(name);
  const drawn = query.get("drawn") ?? query.get("deal");
  if (/^\d{1,12}$/.test(drawn)) place.kit.drawn = drawn;
  return place;
}

// Version 1.0 left out what was the product's default, which may not be the card's.
function modernise(query, card) {
  const magnets = query.get("magnets");
  if (magnets && !query.has("build")) query.set("build", BUILD_OF_MAGNETS[magnets] ?? magnets);
  for (const name of Object.keys(card.values)) {
    if (!query.has(name)) query.set(name, fieldOf(card.product, name).default);
  }
}
