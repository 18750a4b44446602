import assert from "node:assert/strict";
import { test } from "node:test";
import { crossingsOf } from "../../../../app/web/static/draw/crossings.js";
import { lineOf } from "../../../../app/web/static/draw/line.js";

/** Numbers between -1 and 1, the same on every run. */
function randomFrom(seed) {
  let last = seed;
  return () => {
    last = (last * 48271) % 2147483647;
    return last / 1073741823.5 - 1;
  };
}

/** Part of a line that closes after 240 steps and then has 7 crossings, in an unsteady hand. */
function knot(from, to, seed = 1) {
  const random = randomFrom(seed);
  return Array.from({ length: to - from + 1 }, (_, index) => {
    const angle = ((from + index) * Math.PI) / 120;
    const radius = 57 + 23 * Math.cos(7 * angle + 1);
    return [radius * Math.cos(2 * angle) + 0.4 * random(), radius * Math.sin(2 * angle) + 0.4 * random()];
  });
}

const summary = ({ isClosed, crossings }) => [isClosed, crossings.length];

test("a wobbly line closes with its true crossings, whether it stops short or overshoots", () => {
  for (let seed = 1; seed <= 5; seed++) {
    for (const end of [238, 240, 243]) {
      const line = lineOf([{ arm: 0, points: knot(0, end, seed) }]);
      assert.deepEqual(summary(line), [true, 7], `seed ${seed}, end ${end}`);
      assert.deepEqual(line.points.at(-1), line.points[0]);
    }
  }
});

test("a line stays open while a finger is down or its ends are far apart", () => {
  assert.deepEqual(summary(lineOf([])), [false, 0]);
  assert.equal(lineOf([{ arm: 0, points: knot(0, 240) }], false).isClosed, false);
  assert.equal(lineOf([{ arm: 0, points: knot(0, 200) }]).isClosed, false);
});

test("strokes at both ends join into one line", () => {
  const strokes = [
    { arm: 0, points: knot(0, 100) },
    { arm: 1, points: knot(140, 240).reverse() },
    { arm: 0, points: knot(98, 141, 2) },
  ];
  assert.deepEqual(summary(lineOf(strokes)), [true, 7]);
});

test("a crossing is found on whichever step it lies", () => {
  const straight = Array.from({ length: 51 }, (_, x) => [x, 0]);
  const detour = Array.from({ length: 20 }, (_, index) => [50, index + 1]);
  for (let first = 0; first < 50; first++) {
    const x = first + 0.5;
    const back = Array.from({ length: 41 }, (_, index) => [x, 20.5 - index]);
    assert.deepEqual(crossingsOf([...straight, ...detour, ...back]), [{ at: [x, 0], first, second: 91 }]);
  }
});
