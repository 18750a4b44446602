import assert from "node:assert/strict";
import { test } from "node:test";
import { guidance, headline, recentEvents } from "../../../../app/web/static/play/messages.js";
import {
  askForHint,
  game,
  goTo,
  newGame,
  pause,
  playMove,
  setPlayer,
  undo,
} from "../../../../app/web/static/play/session.js";
import { followedWay, waysFrom } from "../../../../app/web/static/play/strokes.js";
import { nearestTarget, targetsFor } from "../../../../app/web/static/play/targets.js";
import { state } from "../../../../app/web/static/state.js";
import { answer, browser, nextRequest, pass } from "./browser.js";

const step = (code, seat, more) => ({ code, seat, opens_turn: true, segment: 0, lost_heads: [], put_out: [], ...more });
const position = (steps, more) => ({
  steps,
  to_move: steps.length % 2,
  winner: null,
  offers: [{ segment: 1 }],
  ...more,
});

async function begin(names, steps = []) {
  newGame({ board: { players: 2 }, names });
  browser.requests = []; // the names have gone to the server
  goTo([]);
  await answer({});
  await answer(position(steps));
}

test("the computer takes the seats without a name, and the same party keeps its seats", () => {
  const party = { board: { players: 3 }, names: ["", "Ben", ""] };
  newGame(party);
  assert.deepEqual(game().computers, [false, false, true]);
  game().computers = [true, true, false];
  newGame(party);
  assert.deepEqual(game().computers, [true, true, false]);
  newGame({ ...party, names: ["Ada", "Ben", "Cy"] });
  assert.deepEqual(game().computers, [false, false, false]);
});

test("the computer replies after a pause, and Undo takes back its reply too", async () => {
  await begin(["Ada"]);
  const steps = [step("a", 0, { split: true }), step("b", 1, { lost_heads: [0] })];
  playMove("a");
  await answer(position(steps.slice(0, 1)));
  await answer(position(steps));
  playMove("too early");
  assert.deepEqual([headline(), browser.requests], ["Player 2 is thinking…", []]);
  await pass(1000);
  assert.deepEqual([headline(), game().moves, game().isUnderWay], ["Your turn, Ada", ["a", "b"], true]);
  assert.deepEqual(recentEvents(state.play.position), ["Ada used a Split.", "Ada lost a head."]);
  undo();
  assert.deepEqual((await nextRequest()).body.moves, []);
});

test("a finished game is no longer under way, and takes no move", async () => {
  await begin(["Ada", "Ben"]);
  playMove("a");
  await answer(position([step("a", 0, { put_out: [1] })], { to_move: 0, winner: 0 }));
  playMove("b");
  assert.deepEqual([headline(), game().isUnderWay, browser.requests], ["Ada wins!", false, []]);
});

test("a game of computers is under way from its first move, and waits while it is paused", async () => {
  await begin([]);
  setPlayer(0, true);
  await answer(position([]));
  assert.equal(game().isUnderWay, false);
  pause(true);
  await answer(position([step("a", 0)]));
  await pass(1000);
  assert.deepEqual([game().isUnderWay, browser.requests], [true, []]);
  pause(false);
  assert.deepEqual((await nextRequest()).body.moves, ["a"]);
});

test("a hint that comes after the move is dropped", async () => {
  await begin(["Ada", "Ben"]);
  askForHint();
  const hint = await nextRequest();
  playMove("a");
  await answer(position([step("a", 0)]));
  hint.reply({ code: "a", wins: true });
  await pass();
  assert.equal(guidance(state.play.position, false), "Choose a gold arrow. Whoever can't move is out.");
});

test("a move that hangs fails after a while, and can be tried again", async () => {
  await begin(["Ada", "Ben"]);
  playMove("a");
  await nextRequest();
  await pass(60_000);
  assert.match(state.play.failure.message, /doesn't answer/);
  assert.deepEqual(game().moves, []);
  state.play.failure.retry();
  await answer(position([step("a", 0)]));
  assert.deepEqual([game().moves, state.play.failure], [["a"], undefined]);
});

// Two segments leave node 0 at the origin: one to the right, and one down.
const along = (x, y) => Array.from({ length: 21 }, (_, index) => [2 * index * x, 2 * index * y]);
const layout = {
  segments: [
    { start: 0, stops: along(1, 0) },
    { start: 0, stops: along(0, 1) },
  ],
};
const offers = [
  { code: "right", segment: 0, origin: 0 },
  { code: "down", segment: 1, origin: 0 },
];

function tapped(offered, point, pieces = []) {
  return nearestTarget(targetsFor(layout, offered), pieces, { point, pixel: 0.5 })?.offer.code;
}

test("a tap means the nearest line, unless it is far, between two, or on a piece", () => {
  assert.deepEqual([tapped(offers, [30, 9]), tapped(offers, [9, 30])], ["right", "down"]);
  assert.equal(tapped(offers, [30, -40]), undefined);
  assert.equal(tapped(offers, [15, 15]), undefined);
  assert.deepEqual([tapped(offers, [5, 0]), tapped(offers, [5, 0], [[0, 0]])], ["right", undefined]);
});

test("on a segment that is offered both ways, each move has the half that it begins with", () => {
  const both = [offers[0], { code: "left", segment: 0, origin: 1 }];
  assert.deepEqual([tapped(both, [10, 0]), tapped(both, [30, 0])], ["right", "left"]);
});

function traced(offered, [x, y], [toX, toY]) {
  const stroke = Array.from({ length: 21 }, (_, at) => [x + ((toX - x) * at) / 20, y + ((toY - y) * at) / 20]);
  const way = followedWay(waysFrom(layout, offered, { point: stroke[0], pixel: 0.5 }), stroke, 0.5);
  return way?.isComplete ? way.offer.code : undefined;
}

test("a stroke plays the line that it follows to the end, from the head or from the arrow", () => {
  assert.deepEqual([traced(offers, [-3, 4], [38, 6]), traced(offers, [4, -3], [-5, 55])], ["right", "down"]);
  assert.equal(traced(offers, [20, 0], [40, 0]), "right");
});

test("a stroke plays nothing if it stops short, strays, runs far past or only crosses", () => {
  assert.equal(traced(offers, [0, 0], [22, 0]), undefined);
  assert.equal(traced(offers, [0, 0], [40, -25]), undefined);
  assert.equal(traced(offers, [0, 0], [90, 0]), undefined);
  assert.equal(traced(offers, [23, -13], [31, 13]), undefined);
});

test("a stroke's direction tells which move it is, unless both ways are the same move", () => {
  const back = (offered) => traced(offered, [40, 0], [0, 0]);
  assert.equal(back(offers), undefined);
  assert.equal(back([offers[0], { code: "left", segment: 0, origin: 1 }]), "left");
  assert.equal(back([{ ...offers[0], either_way: true }]), "right");
});
