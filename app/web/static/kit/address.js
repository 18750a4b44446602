// A place as an address that can be bookmarked. It carries no names, title or file.

import { isPrivate } from "../private.js";
import { cardNamed, catalogue, localPaper } from "./catalogue.js";
import { fieldsOf, freshKit, settle, shownValues } from "./kit.js";

// These shape the sheets even if the visitor never set them, and could come out otherwise for the next one.
const ALWAYS = ["players", "paper", "lang"];

export function addressOf(place) {
  if (place.view === "home" || !place.card) return "/";
  const { fields, used } = settle(place);
  const query = new URLSearchParams({ card: place.card });
  const shown = shownValues(place);
  for (const field of fields.values()) {
    const { name } = field;
    const value = shown[name];
    if (!belongsInAddress(field, value)) continue;
    const isChosen = name in used || name in cardNamed(place.card).values;
    if (isChosen || (value && ALWAYS.includes(name))) query.set(name, typeof value === "string" ? value.trim() : "");
  }
  if (fields.has("seed") && !used.seed && !used.pick) query.set("drawn", place.kit.drawn);
  return `/?${query}`;
}

export function placeAt(search) {
  const query = new URLSearchParams(search);
  const card = cardNamed(query.get("card"));
  if (!card) return { view: "home" };
  const place = { view: "kit", card: card.id, kit: freshKit(), page: 1 };
  const fields = fieldsOf(place).filter((field) => query.has(field.name) && belongsInAddress(field, query.get(field.name)));
  const usual = { paper: localPaper(), lang: catalogue().lang };
  for (const { name } of fields) if (query.get(name) !== usual[name]) place.kit.values[name] = query.get(name);
  const drawn = query.get("drawn");
  if (/^\d{1,12}$/.test(drawn)) place.kit.drawn = drawn;
  return place;
}

const belongsInAddress = ({ name, kind }, value) => kind !== "file" && name !== "column" && !isPrivate(name, value);
