import assert from "node:assert/strict";
import { test } from "node:test";
import { t } from "../../../../app/web/static/i18n.js";
import { state } from "../../../../app/web/static/state.js";
import "./browser.js";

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
