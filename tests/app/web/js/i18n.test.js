import assert from "node:assert/strict";
import { test } from "node:test";
import { t, tn } from "../../../../app/web/static/i18n.js";
import { state } from "../../../../app/web/static/state.js";
import "./browser.js";

const boards = (count) => tn("{count} board", "{count} boards", count);

function polishForm(count) {
  if (count === 1) return 0;
  return [2, 3, 4].includes(count % 10) && ![12, 13, 14].includes(count % 100) ? 1 : 2;
}

test("a text is translated, or else stays English", () => {
  state.catalogue.words = { "Player {number}": "Gracz {number}" };
  assert.equal(t("Player {number}", { number: 0 }), "Gracz 0");
  assert.equal(t("constructor"), "constructor");
  state.catalogue = null; // the server never answered
  assert.equal(t("Try again"), "Try again");
});

test("a name is put in as it was typed", () => {
  assert.equal(t("{name} to {to}", { name: "$& {to}", to: 3 }), "$& {to} to 3");
});

test("a count picks its form, also above 199", () => {
  state.catalogue.words = { "{count} board": ["{count} plansza", "{count} plansze", "{count} plansz"] };
  state.catalogue.plurals = Array.from({ length: 200 }, (_, count) => polishForm(count));
  const expected = ["0 plansz", "1 plansza", "2 plansze", "12 plansz", "201 plansz", "1022 plansze"];
  assert.deepEqual([0, 1, 2, 12, 201, 1022].map(boards), expected);
});

test("plurals without a translation follow English", () => {
  assert.deepEqual([0, 1, 2].map(boards), ["0 boards", "1 board", "2 boards"]);
  state.catalogue.plurals = Array(200).fill(0);
  assert.equal(boards(2), "2 boards");
});
