// A kit is what was chosen on one card: `{values, drawn}`. A value is a text, or `{upload: id}` for a file.
// The values stand in the order in which they were set. `drawn` is the seed to use while none is typed.

import { cardNamed, catalogue, fieldOf, localPaper, productNamed } from "./catalogue.js";
import { pastedFile, uploadOf } from "./uploads.js";

const SEEDS = 1_000_000; // short enough to type from a sheet

export const freshSeed = () => String(Math.floor(Math.random() * SEEDS));
export const freshKit = () => ({ values: {}, drawn: freshSeed() });

export function withValue(kit, name, value) {
  return { ...kit, values: { ...without(kit.values, [name]), [name]: value } };
}

export const withSeed = (kit, drawn) => ({ values: without(kit.values, ["seed"]), drawn });

export function without(values, names) {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));
}

// The products whose options and formats apply, where the card's own product takes those of several.
function partsOf({ card, kit }) {
  const { product, parts } = cardNamed(card);
  const savedFrom = product === "print" && uploadOf(kit.values.saved)?.saved?.product;
  return savedFrom ? [savedFrom] : parts;
}

// The card's fields, each with the default that holds for this visitor and this kit.
export function fieldsOf(place) {
  const { product, needs, hides } = cardNamed(place.card);
  const parts = partsOf(place);
  const saved = uploadOf(place.kit.values.saved)?.saved?.options;
  const defaults = { paper: localPaper(), ...saved, lang: catalogue().lang };
  const inParts = (name) => parts.map((part) => fieldOf(part, name)).find(Boolean);
  const applies = ({ name, displaces }) => {
    if (needs.includes(name)) return true;
    if (hides.includes(name) || displaces.some((other) => needs.includes(other))) return false;
    return parts.length ? inParts(name) : product !== "print";
  };
  const usual = (field) => (field.name !== "seed" && defaults[field.name]) || (inParts(field.name) ?? field).default;
  return productNamed(product)
    .fields.filter(applies)
    .map((field) => ({ ...field, default: usual(field) }));
}

export function formatsOf(place) {
  const parts = partsOf(place);
  const inParts = (suffix) => parts.some((part) => productNamed(part).formats.some((each) => each.suffix === suffix));
  return productNamed(cardNamed(place.card).product).formats.filter(({ suffix }) => !parts.length || inParts(suffix));
}

// The card's own values, and then the visitor's.
export function valuesOf({ card, kit }) {
  return { ...without(cardNamed(card).values, Object.keys(kit.values)), ...kit.values };
}

const isSet = (value) => (typeof value === "string" ? value.trim() !== "" : Boolean(uploadOf(value)));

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

// What to ask the server for. It is null while the card still needs its file.
export function orderOf(place) {
  const { product, needs } = cardNamed(place.card);
  const { fields, used } = settle(place);
  if (needs.some((name) => !used[name])) return null;
  const options = {};
  const uploads = {};
  for (const name of ["lang", "paper"]) if (fields.has(name)) options[name] = fields.get(name).default;
  if (fields.has("seed")) options.seed = place.kit.drawn;
  for (const name of Object.keys(used).sort()) {
    const value = used[name];
    if (typeof value !== "string") uploads[name] = { name: uploadOf(value).name, data: uploadOf(value).data };
    else if (fields.get(name)?.kind === "file") uploads[name] = pastedFile(`${name}.txt`, value);
    else options[name] = value.trim();
  }
  return { product, options, uploads, format: formatsOf(place)[0].suffix, lang: catalogue().lang };
}
