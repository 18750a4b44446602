import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf, placeAt } from "../../../../app/web/static/kit/address.js";
import { fieldsOf, formatsOf, orderOf, shownValues, withSeed, withValue } from "../../../../app/web/static/kit/kit.js";
import { state } from "../../../../app/web/static/state.js";
import { setGlobal } from "./browser.js";

function chosen(card, ...edits) {
  const kit = edits.reduce((kit, [name, value]) => withValue(kit, name, value), { values: {}, drawn: "5" });
  return { view: "kit", card, kit, page: 1 };
}

const decoded = ({ data }) => Buffer.from(data, "base64").toString();
const saved = { name: "b.json", data: "", saved: { product: "board", options: { title: "Cup", paper: "A2" } } };

test("an untouched card orders its own values, the local paper and the drawn seed", () => {
  assert.deepEqual(orderOf(chosen("party")).options, { lang: "en", paper: "A4", seed: "5", players: "4" });
});

test("of two fields that exclude each other the last wins, until it is emptied", () => {
  const edits = [
    ["length", "short"],
    ["crossings", " 9 "],
  ];
  const { options } = orderOf(chosen("board", ...edits));
  assert.deepEqual([options.length, options.crossings], [undefined, "9"]);
  assert.equal(shownValues(chosen("board", ...edits)).length, null);
  assert.equal(shownValues(chosen("board", ...edits), ["crossings"]).length, "short");
  assert.equal(orderOf(chosen("board", ...edits, ["crossings", " "])).options.length, "short");
});

test("a field that can't apply is left out of the order and the address, until it applies again", () => {
  const edits = [
    ["sheets", "4"],
    ["booklet", "yes"],
  ];
  const { options } = orderOf(chosen("board", ...edits));
  assert.deepEqual([options.sheets, options.booklet], [undefined, "yes"]);
  assert.doesNotMatch(addressOf(chosen("board", ...edits)), /sheets/);
  assert.equal(orderOf(chosen("board", ...edits, ["booklet", ""])).options.sheets, "4");
});

test("the computer's country outweighs the browser's, and the visitor's choice both", () => {
  setGlobal("navigator", { language: "en-US" });
  process.env.TZ = "America/Chicago";
  state.catalogue.country = "DE";
  assert.equal(orderOf(chosen("board")).options.paper, "A4");
  state.kept.paper = "Letter";
  assert.equal(orderOf(chosen("board")).options.paper, "Letter");
});

test("a typed seed holds until another board is asked for", () => {
  const place = chosen("board", ["seed", "7"]);
  assert.equal(orderOf(place).options.seed, "7");
  assert.equal(orderOf({ ...place, kit: withSeed(place.kit, "8") }).options.seed, "8");
});

test("lost gons never come from a deck drawn by chance", () => {
  assert.equal(orderOf(chosen("entagon", ["pick", "3"])).options.seed, undefined);
});

test("a field shows what the server made of it, unless it has changed since", () => {
  const place = chosen("board", ["names", "A, B, C"]);
  place.kit.read = { asked: orderOf(place).options, settings: { players: "3" } };
  assert.equal(shownValues(place).players, "3");
  assert.equal(shownValues({ ...place, kit: withValue(place.kit, "players", "4") }).players, "4");
});

test("a pasted class list goes as a UTF-8 file, and a new one drops the answers about the old", () => {
  assert.equal(orderOf(chosen("class")), null);
  const order = orderOf(chosen("class", ["list", "Al"], ["column", "2"], ["entrants", "Al"], ["list", "Żan"]));
  assert.equal(decoded(order.uploads.list), "\ufeffŻan");
  assert.deepEqual(Object.keys(order.options), ["lang", "paper", "seed"]);
});

test("the doodle is the board unless a file is open", () => {
  assert.equal(orderOf(chosen("doodle")), null);
  const drawnOn = ({ card, kit }) => orderOf({ card, kit: { ...kit, doodle: { strokes: [], svg: "<svg/>" } } });
  assert.equal(decoded(drawnOn(chosen("doodle")).uploads.from), "<svg/>");
  assert.equal(drawnOn(chosen("doodle", ["from", { upload: { name: "a.svg" } }])).uploads.from.name, "a.svg");
  assert.deepEqual(orderOf(chosen("board")).uploads, {});
});

test("a saved file opens as saved, with its product's fields and formats, and a setting can be cleared", () => {
  const edits = [
    ["names", "Ada"],
    ["saved", { upload: saved }],
  ];
  const place = chosen("print", ...edits);
  const { options, uploads } = orderOf(place);
  assert.deepEqual([options.title, options.paper, options.names], ["Cup", "A2", undefined]);
  assert.deepEqual(uploads, { saved: { name: "b.json", data: "" } });
  assert.ok(!fieldsOf(place).some(({ name }) => name === "pick"));
  assert.deepEqual(formatsOf(place), [{ suffix: "pdf" }, { suffix: "svg" }]);
  assert.equal(orderOf(chosen("print", ...edits, ["title", ""])).options.title, "");
});

test("an address orders the same sheets for a visitor with another paper and language", () => {
  const place = chosen("party", ["crossings", "9"], ["shape", "heart"]);
  const [address, { options }] = [addressOf(place), orderOf(place)];
  setGlobal("navigator", { language: "en-US" });
  process.env.TZ = "America/Chicago";
  state.catalogue.lang = "de";
  assert.equal(orderOf(chosen("board")).options.paper, "Letter");
  assert.deepEqual(orderOf(placeAt(address.slice(1))).options, options);
});

test("American English in Europe gets A4", () => {
  setGlobal("navigator", { language: "en-US" });
  process.env.TZ = "Europe/Prague";
  assert.equal(orderOf(chosen("board")).options.paper, "A4");
});

test("an address neither gives nor takes names", () => {
  assert.doesNotMatch(addressOf(chosen("board", ["names", "Ada"], ["title", "Ada"], ["shape", "Ada"])), /Ada/);
  assert.deepEqual(placeAt("?card=board&names=Ada&shape=Ada&from=x&unknown=1").kit.values, {});
});

test("an address without a known card opens the home view, and a bad seed is replaced", () => {
  for (const search of ["", "?card=chess", "?players=3"]) assert.equal(placeAt(search).view, "home");
  assert.match(placeAt("?card=board&drawn=-1").kit.drawn, /^\d+$/);
});
