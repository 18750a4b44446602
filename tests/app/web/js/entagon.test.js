import assert from "node:assert/strict";
import { test } from "node:test";
import { confirm, pickInHand, pickOnTable } from "../../../../app/web/static/entagon/choosing.js";
import { nextGons, settled } from "../../../../app/web/static/entagon/draft.js";
import { gonsToFace, sceneOf } from "../../../../app/web/static/entagon/scene.js";
import { awaitedSeat, load, pause, showHand, undo } from "../../../../app/web/static/entagon/session.js";
import { state } from "../../../../app/web/static/state.js";
import { keep } from "../../../../app/web/static/storage.js";
import { answer, browser, nextRequest, pass } from "./browser.js";

const move = (gon, more) => ({ code: `m${gon}`, gons: [gon], ...more });
const removal = (gons, lid, scored) => ({ code: `r${gons}.${lid}`, gons, lid, scored });
const offer = (action, ...targets) => ({ action, why: null, targets });
const galaxy = (...gons) => ({ faces: gons.map((gon) => ({ gon })) });
const PAIRS = [removal([0, 1], 2, 2), removal([0, 1], 3, 2), removal([1, 4], 5, 3)];

function position(more) {
  const actions = [offer("place", { gons: [8, 9] }), offer("move", move(0), move(2, { mined: 2 }))];
  const table = { galaxies: [galaxy(0, 1, 2, 3), galaxy(4, 5)], ships: [1, 3], labels: {} };
  const usual = { moves: [], viewer: 0, turn: 0, to_move: 0, hand: [8, 9], can_undo: true, log_from: 0, log: [] };
  return { ...table, ...usual, actions, ...more };
}

async function sitDown(seats, first = position()) {
  keep({ entagon: { seats, moves: [] } });
  load();
  return answer(first);
}

test("a pair is picked in either order, and its lid only where there are two", () => {
  const next = (...picks) => [...nextGons(PAIRS, picks).keys()];
  assert.deepEqual(
    [next(), next(1), next(1, 0)],
    [
      [0, 1, 4],
      [0, 4],
      [2, 3],
    ],
  );
  assert.deepEqual([settled(PAIRS, [4]), settled(PAIRS, [1, 0])], [undefined, undefined]);
  assert.deepEqual([settled(PAIRS, [4, 1]), settled(PAIRS, [1, 0, 3])], [PAIRS[2], PAIRS[1]]);
});

test("a badge shows what its own gon yields, and of what", () => {
  const badges = (offered, picks) => {
    const at = position({ actions: [offered], points: { 0: 1, 1: 1, 2: 1, 3: 2, 4: 2 } });
    return sceneOf(at, { action: offered.action, picks }).lit.map(({ badge, unit }) => badge && `${badge} ${unit}`);
  };
  assert.deepEqual(badges(offer("remove", ...PAIRS), []), ["+1 points", "+1 points", "+2 points"]);
  assert.deepEqual(badges(offer("remove", ...PAIRS), [0, 1]), [undefined, undefined]);
  const moves = offer("move", move(0), move(2, { mined: 2 }), move(3, { converted: 4 }));
  assert.deepEqual(badges(moves, []), [undefined, "+2 raw", "+4 energy"]);
});

test("the table turns to the ship and its best move, or to the galaxy that it must jump to", () => {
  const draft = { action: "move", picks: [] };
  assert.deepEqual(gonsToFace(position(), draft), [1, 2]);
  assert.deepEqual(gonsToFace(position({ actions: [offer("move", move(4))] }), draft), [4]);
});

test("between people a hand shows only when asked for, and goes with the decision", async () => {
  const first = await sitDown(["person", "person"], position({ viewer: null, hand: null, actions: [] }));
  assert.deepEqual([first.body.viewer, awaitedSeat()], [null, 0]);
  showHand();
  assert.equal((await answer(position())).body.viewer, 0);
  pickOnTable(0);
  pickOnTable(0);
  assert.equal((await answer(position({ moves: ["m0"], to_move: 1, actions: [] }))).body.move, "m0");
  assert.deepEqual([state.entagon.position.hand, awaitedSeat()], [null, 1]);
  undo();
  assert.equal((await nextRequest()).body.viewer, null);
});

test("a late preview replaces no newer choice, and a double click plays one move", async () => {
  await sitDown(["person", "easy"]);
  pickInHand(8);
  pickInHand(9);
  const late = await nextRequest();
  pickInHand(8);
  late.reply({ choice: { gons: [8, 9] } });
  await pass();
  assert.deepEqual(state.entagon.draft, { action: "place", picks: [] });
  await sitDown(["person", "easy"]);
  pickOnTable(2);
  confirm();
  confirm();
  assert.equal(browser.requests.length, 1);
});

test("the computer waits while the game is paused, and an undo calls its move off", async () => {
  pause(true);
  await sitDown(["person", "easy"], position({ moves: ["m0"], is_computers_move: true, to_move: 1, actions: [] }));
  assert.equal(await nextRequest(), undefined);
  pause(false);
  await answer(position({ moves: ["m0", "m1"] }));
  undo();
  await answer(position());
  await pass(5000);
  assert.deepEqual(state.kept.entagon.moves, []);
});
