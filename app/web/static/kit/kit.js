// A kit is what was chosen on one card: `{values, drawn, read}`. Form, address and order all follow from it.
// A value is a text, or `{upload}` for a file. The values stand in the order in which they were set.
// `drawn` is the seed to use while none is typed.
// `read` is what the server made of its latest order: `{asked, settings, ruled_out}`.

import { get } from "../state.js";
import { cardNamed, catalogue, fieldOf, localPaper, productNamed } from "./catalogue.js";
import { textFile } from "./uploads.js";

const SEEDS = 1_000_000; // short enough to type from a sheet
const VOIDS = { list: ["column", "entrants"], column: ["entrants"] }; // answers that were about something else

export const freshSeed = () => String(Math.floor(Math.random() * SEEDS));
export const freshKit = () => ({ values: {}, drawn: freshSeed() });

export function withValue(kit, name, value) {
  const opensAsSaved = Boolean(value.upload?.saved);
  const others = opensAsSaved ? {} : without(kit.values, [name, ...(VOIDS[name] ?? [])]);
  return { ...kit, values: { ...others, [name]: value } };
}

export const withSeed = (kit, drawn) => ({ ...kit, values: without(kit.values, ["seed"]), drawn });

export function without(values, names) {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));
}

const savedIn = (kit) => kit.values.saved?.upload?.saved;

// The products whose options and formats apply, where the card's own product takes those of several.
const partsOf = ({ card, kit }) => (savedIn(kit) ? [savedIn(kit).product] : cardNamed(card).parts);

// The card's fields, each with the default that holds for this visitor.
export function fieldsOf(place) {
  const { product, needs, hides } = cardNamed(place.card);
  const parts = partsOf(place);
  const defaults = { paper: localPaper(), lang: catalogue().lang };
  const inParts = (name) => parts.map((part) => fieldOf(part, name)).findLast(Boolean);
  const applies = ({ name, displaces }) => {
    if (needs.includes(name)) return true;
    if (hides.includes(name) || displaces.some((other) => needs.includes(other))) return false;
    return parts.length ? inParts(name) : product !== "print";
  };
  const asItApplies = (field) => {
    const { choices, default: usual } = inParts(field.name) ?? field;
    return { ...field, choices, default: defaults[field.name] ?? usual };
  };
  return productNamed(product).fields.filter(applies).map(asItApplies);
}

export function formatsOf(place) {
  const parts = partsOf(place);
  const inParts = (suffix) => parts.some((part) => productNamed(part).formats.some((each) => each.suffix === suffix));
  return productNamed(cardNamed(place.card).product).formats.filter(({ suffix }) => !parts.length || inParts(suffix));
}

// The card's own values or those of its saved file, and then the visitor's. Without a file, the doodle counts.
function valuesOf({ card, kit }) {
  const { values: own, needs } = cardNamed(card);
  const values = { ...without({ ...own, ...savedIn(kit)?.options }, Object.keys(kit.values)), ...kit.values };
  const doodle = needs.includes("from") && !values.from && get("doodle");
  if (doodle) values.from = { upload: textFile("doodle.svg", doodle) };
  return values;
}

const isSet = (value) => (typeof value === "string" ? value.trim() !== "" : Boolean(value?.upload));

// Of fields that can't go together, the one set last is `used`, and the others are `displacedBy` it.
// Nothing is erased, so they are back as soon as it is emptied.
export function settle(place) {
  const fields = new Map(fieldsOf(place).map((field) => [field.name, field]));
  const used = {};
  const displacedBy = {};
  for (const [name, value] of Object.entries(valuesOf(place)).reverse()) {
    const isOffered = fields.has(name) || name in cardNamed(place.card).values;
    if (!isOffered || !isSet(value) || displacedBy[name]) continue;
    used[name] = value;
    for (const other of fields.get(name)?.displaces ?? []) displacedBy[other] ??= name;
  }
  return { fields, used, displacedBy };
}

// The texts to order with. An empty one clears what was saved.
function optionsOf(place) {
  const { fields, used } = settle(place);
  const options = {};
  for (const name of Object.keys(savedIn(place.kit)?.options ?? {})) if (fields.has(name)) options[name] = "";
  if ("entrants" in place.kit.values) options.entrants = ""; // an emptied list isn't the one that was read
  for (const name of ["lang", "paper"]) if (fields.has(name)) options[name] = fields.get(name).default;
  if (fields.has("seed") && !used.pick) options.seed = place.kit.drawn; // lost gons are of no new deck
  for (const name of Object.keys(used).sort()) {
    if (typeof used[name] === "string" && fields.get(name)?.kind !== "file") options[name] = used[name].trim();
  }
  return options;
}

// What to ask the server for. It is null while the card still needs its file.
export function orderOf(place) {
  const { product, needs } = cardNamed(place.card);
  const { used } = settle(place);
  if (needs.some((name) => !used[name])) return null;
  const options = optionsOf(place);
  const uploads = {};
  for (const [name, value] of Object.entries(without(used, Object.keys(options)))) {
    uploads[name] = without(value.upload ?? textFile(`${name}.txt`, `\ufeff${value}`), ["saved"]);
  }
  return { product, options, uploads, format: formatsOf(place)[0].suffix, lang: catalogue().lang };
}

// The server's settings, but for the fields that have changed since it read them.
export function settingsOf(place) {
  const { asked = {}, settings = {} } = place.kit.read ?? {};
  const options = optionsOf(place);
  return Object.fromEntries(Object.entries(settings).filter(([name]) => asked[name] === options[name]));
}

// What each field shows: null if it is displaced, the visitor's own text or file, or else the choice that takes effect.
// A field that is `refused` displaces nothing.
export function shownValues(place, refused = []) {
  const { fields, displacedBy } = settle(place);
  const [values, settings] = [valuesOf(place), settingsOf(place)];
  const shown = ({ name, kind, other_text, default: usual }) => {
    if (name in displacedBy) return refused.includes(displacedBy[name]) ? (values[name] ?? "") : null;
    if (kind === "text" || kind === "file") return values[name];
    return other_text ? values[name] || usual : (settings[name] ?? (values[name] || usual));
  };
  return Object.fromEntries([...fields.values()].map((field) => [field.name, shown(field)]));
}
