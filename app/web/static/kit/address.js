// A place as an address that can be bookmarked. It carries no names, title or file.

import { cardNamed, catalogue, fieldOf, localPaper } from "./catalogue.js";
import { fieldsOf, freshKit, settle } from "./kit.js";

const PRIVATE = ["names", "title", "column"];
const BUILD_OF_MAGNETS = { none: "dots" }; // the others kept their names
const LONGEST_LETTERING = 2;

const isOwnWord = (text, choices) =>
  typeof text === "string" && text.trim().length > LONGEST_LETTERING && !choices.some(({ value }) => value === text);

export function addressOf(place) {
  if (place.view === "home" || !place.card) return "/";
  const { fields, used } = settle(place);
  const query = new URLSearchParams({ card: place.card });
  for (const { name, kind, choices, default: usual } of fields.values()) {
    if (PRIVATE.includes(name) || kind === "file") continue;
    if (name === "shape" && isOwnWord(used[name], choices)) continue; // somebody may try a child's name there
    if (typeof used[name] === "string") query.set(name, used[name].trim());
    else if (name in cardNamed(place.card).values) query.set(name, "");
    else if (name === "paper") query.set(name, usual); // it shapes the board, and another visitor's may differ
  }
  if (fields.has("seed") && !used.seed) query.set("drawn", place.kit.drawn);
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
