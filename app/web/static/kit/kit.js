// A kit is what was chosen on one card. The form, the address and the order all follow from it.

import { calibration } from "./calibration.js";
import { cardNamed, catalogue, fieldOf, localPaper, productNamed } from "./catalogue.js";
import { idleAmong } from "./idle.js";
import { isWhole, textFile, uploadIn } from "./uploads.js";

/** @typedef {Pick<Place, "card" | "kit">} CardAndKit */

const SEEDS = 1_000_000; // short enough to type from a sheet
/**
 * The fields that are emptied when another changes, since they were answers about it.
 * @type {Record<string, string[]>}
 */
const DEPENDENT_FIELDS = { list: ["column", "entrants"], column: ["entrants"] };

export const freshSeed = () => String(Math.floor(Math.random() * SEEDS));

/** @returns {Kit} */
export const freshKit = () => ({ values: {}, drawn: freshSeed() });

/** @param {Kit} kit @param {string} name @param {Value} value @returns {Kit} */
export function withValue(kit, name, value) {
  const opensAsSaved = Boolean(uploadIn(value)?.saved);
  const others = opensAsSaved ? {} : without(kit.values, [name, ...(DEPENDENT_FIELDS[name] ?? [])]);
  return { ...kit, values: { ...others, [name]: value } };
}

/** @param {Kit} kit @param {string} drawn @returns {Kit} */
export const withSeed = (kit, drawn) => ({ ...kit, values: without(kit.values, ["seed"]), drawn });

/** @template T @param {Record<string, T>} values @param {string[]} names */
export function without(values, names) {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));
}

/** @param {Kit} kit */
const savedIn = (kit) => uploadIn(kit.values.saved)?.saved;

/** What its kit file lists. @param {Kit} kit */
const listedIn = (kit) => uploadIn(kit.values.file)?.kit;

/**
 * The defaults that depend on the visitor. A card's own paper, such as a book's, holds in every country.
 * @param {string} card @returns {Texts}
 */
export const localDefaults = (card) => ({
  paper: cardNamed(card).values.paper ?? localPaper(),
  lang: catalogue().lang,
});

/**
 * The products whose options and formats apply, where the card's own product takes those of several.
 * @param {CardAndKit} place
 */
function partsOf({ card, kit }) {
  const saved = savedIn(kit);
  return saved ? [saved.product] : (listedIn(kit)?.parts ?? cardNamed(card).parts);
}

/**
 * The card's fields, each with the default that holds for this visitor.
 * @param {CardAndKit} place @returns {Field[]}
 */
export function fieldsOf(place) {
  const { product, needs, hides, offers } = cardNamed(place.card);
  const parts = partsOf(place);
  const defaults = localDefaults(place.card);
  /** @param {string} name */
  const inParts = (name) => parts.map((part) => fieldOf(part, name)).findLast(Boolean);
  /** @param {Field} field */
  const applies = ({ name, displaces }) => {
    if (needs.includes(name)) return true;
    if (needs.includes("file")) return listedIn(place.kit)?.open.includes(name);
    if (hides.includes(name) || displaces.some((other) => needs.includes(other))) return false;
    return parts.length ? inParts(name) : product !== "print";
  };
  /** @param {Field} field */
  const asItApplies = (field) => {
    const { choices, default: usual } = inParts(field.name) ?? field;
    return { ...field, choices: offers[field.name] ?? choices, default: defaults[field.name] ?? usual };
  };
  return productNamed(product).fields.filter(applies).map(asItApplies);
}

/** @param {CardAndKit} place */
export function formatsOf(place) {
  const parts = partsOf(place);
  /** @param {string} suffix */
  const inParts = (suffix) => parts.some((part) => productNamed(part).formats.some((each) => each.suffix === suffix));
  const { product, needs } = cardNamed(place.card);
  const formats = productNamed(product).formats.filter(({ suffix }) => suffix !== "toml" || !needs.includes("file"));
  return formats.filter(({ suffix }) => !parts.length || inParts(suffix));
}

/** The printer's remembered corrections, but for those that were set on this kit. @param {Kit} kit */
export const rememberedIn = (kit) => without(calibration(), Object.keys(kit.values));

/**
 * The card's own values or those of its saved file, and then the visitor's. Without a file, the doodle counts.
 * @param {CardAndKit} place
 */
function valuesOf({ card, kit }) {
  const own = cardNamed(card).values;
  const values = {
    ...without({ ...own, ...savedIn(kit)?.options, ...calibration() }, Object.keys(kit.values)),
    ...kit.values,
  };
  if (!values.from && kit.doodle?.svg) values.from = { upload: textFile("doodle.svg", kit.doodle.svg) };
  return values;
}

/** @param {Value} value */
const isSet = (value) => (typeof value === "string" ? value.trim() !== "" : Boolean(uploadIn(value)));

/**
 * Of fields that exclude each other, the one set last is `used`, and the others are `displacedBy` it.
 * Nor is an `idle` field used. Nothing is erased, so each value is back as soon as it applies again.
 * @param {CardAndKit} place
 */
export function settle(place) {
  const fields = new Map(fieldsOf(place).map((field) => [field.name, field]));
  /** @type {Kit["values"]} */
  const used = {};
  /** @type {Texts} */
  const displacedBy = {};
  for (const [name, value] of Object.entries(valuesOf(place)).reverse()) {
    const isOffered = fields.has(name) || name in cardNamed(place.card).values;
    if (!isOffered || !isSet(value) || displacedBy[name]) continue;
    used[name] = value;
    for (const other of fields.get(name)?.displaces ?? []) displacedBy[other] ??= name;
  }
  const idle = idleAmong(fields, used);
  return { fields, used: without(used, idle), displacedBy, idle };
}

/** The texts to order with. An empty one clears what was saved. @param {CardAndKit} place */
function optionsOf(place) {
  const { fields, used } = settle(place);
  /** @type {Texts} */
  const options = {};
  for (const name of Object.keys(savedIn(place.kit)?.options ?? {})) if (fields.has(name)) options[name] = "";
  if ("entrants" in place.kit.values) options.entrants = ""; // an emptied list isn't the one that was read
  for (const name of ["lang", "paper"]) if (fields.has(name)) options[name] = localDefaults(place.card)[name];
  if (fields.has("seed") && !used.pick) options.seed = place.kit.drawn; // lost gons need their own deck's seed
  for (const name of Object.keys(used).sort()) {
    if (typeof used[name] === "string" && fields.get(name)?.kind !== "file") options[name] = used[name].trim();
  }
  return options;
}

/**
 * What to ask the server for. It is null while the card still needs its file.
 * @param {CardAndKit} place @returns {Order | null}
 */
export function orderOf(place) {
  const { product, needs } = cardNamed(place.card);
  const { used } = settle(place);
  if (needs.some((name) => !used[name])) return null;
  const options = optionsOf(place);
  /** @type {Order["uploads"]} */
  const uploads = {};
  for (const [name, value] of Object.entries(without(used, Object.keys(options)))) {
    // The byte order mark tells the server that pasted text is UTF-8.
    const file = typeof value === "string" ? textFile(`${name}.txt`, `\ufeff${value}`) : value.upload;
    if (!isWhole(file)) return null;
    if (file.data || !file.parts) uploads[name] = { name: file.name, data: file.data };
    for (const [part, upload] of Object.entries(file.parts ?? {})) uploads[`${name}/${part}`] = upload;
  }
  return { product, options, uploads, format: formatsOf(place)[0].suffix, lang: catalogue().lang };
}

/** The server's settings, but for the fields that have changed since it read them. @param {CardAndKit} place */
export function settingsOf(place) {
  const { asked = {}, settings = {} } = place.kit.read ?? {};
  const options = optionsOf(place);
  return Object.fromEntries(Object.entries(settings).filter(([name]) => asked[name] === options[name]));
}

/**
 * What each field shows: null if it is displaced, the visitor's own text or file, or else the choice that takes effect.
 * A field that is `refused` displaces nothing.
 * @param {CardAndKit} place @param {string[]} [refused] @returns {Record<string, Shown>}
 */
export function shownValues(place, refused = []) {
  const { fields, displacedBy } = settle(place);
  const [values, settings] = [valuesOf(place), settingsOf(place)];
  /** @param {Field} field */
  const shown = ({ name, kind, other_text, default: usual }) => {
    if (name in displacedBy) return refused.includes(displacedBy[name]) ? (values[name] ?? "") : null;
    if (["text", "file", "pictures"].includes(kind)) return values[name];
    return other_text ? values[name] || usual : (settings[name] ?? (values[name] || usual));
  };
  return Object.fromEntries([...fields.values()].map((field) => [field.name, shown(field)]));
}
