import assert from "node:assert/strict";
import { test } from "node:test";
import { directionOf, nextPlace } from "../../../../app/web/static/game/directions.js";
import { gameToResume } from "../../../../app/web/static/game/entering.js";
import { goToSheet, sheetInView } from "../../../../app/web/static/game/sheet.js";
import { orderOf } from "../../../../app/web/static/kit/kit.js";
import { openCard, setDoodle, setValue, turnTo } from "../../../../app/web/static/navigation.js";
import { state } from "../../../../app/web/static/state.js";
import { keep } from "../../../../app/web/static/storage.js";
import { browser } from "./browser.js";

const ARROWS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"].map((key) => directionOf({ key }));

test("arrow keys reach every place from every other, and never lead against their direction", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  };
  for (let round = 0; round < 100; round++) {
    const places = Array.from({ length: 2 + (round % 30) }, () => [random(), random()]);
    const reached = new Set([round % places.length]);
    for (const from of reached) {
      for (const [right, down] of ARROWS) {
        const to = nextPlace(places, from, [right, down]);
        const along = (places[to][0] - places[from][0]) * right + (places[to][1] - places[from][1]) * down;
        assert.ok(to === from || along > 0);
        reached.add(to);
      }
    }
    assert.equal(reached.size, places.length);
  }
});

test("the way back leads to the game's own sheet and page, with its doodle", () => {
  openCard("doodle");
  setDoodle({ strokes: [], svg: "<svg>first</svg>" });
  turnTo(2);
  const [sheet, order] = [sheetInView(), orderOf(state.place)];
  const game = { kept: () => ({ sheet }) };
  goToSheet(game);
  assert.equal(state.place.kit.values.from, undefined);
  setValue("players", "4");
  setDoodle({ strokes: [], svg: "<svg>second</svg>" });
  openCard("entagon");
  goToSheet(game);
  assert.deepEqual([orderOf(state.place), state.place.page], [order, 2]);
  goToSheet({ kept: () => ({ sheet: null }) });
  assert.equal(browser.entries.at(-1).address, "/");
});

test("of two kept games, the one under way is resumed, or else the latest", () => {
  const resumed = (...kept) => gameToResume(kept.map((game, view) => ({ view, kept: () => game })))?.view;
  const [going, over] = [{ isUnderWay: true }, { isUnderWay: false }];
  keep({ lastPlayed: 1 });
  assert.deepEqual([resumed(going, going), resumed(going, over), resumed(over, over)], [1, 0, 1]);
  assert.deepEqual([resumed(over, null), resumed(null, null)], [0, undefined]);
});
