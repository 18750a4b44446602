import assert from "node:assert/strict";
import { test } from "node:test";
import { folding, hingeOf } from "../../../../app/web/static/entagon/solid/folding.js";
import { facing, wholeFrame } from "../../../../app/web/static/entagon/solid/framing.js";
import { area } from "../../../../app/web/static/entagon/solid/polygons.js";
import { see } from "../../../../app/web/static/entagon/solid/sight.js";
import { apart } from "../../../../app/web/static/entagon/solid/vectors.js";

const [A, B, C] = [
  [0, 0, 0],
  [1, 0, 0],
  [0.5, Math.sqrt(3) / 2, 0],
];
const TIP = [0.5, Math.sqrt(3) / 6, Math.sqrt(2 / 3)];
const faces = (...all) => all.map((corners, gon) => ({ gon, corners }));
const FLAT = faces([C, A, B], [B, A, C]);
const PYRAMID = faces([TIP, A, B], [B, A, C], [B, C, TIP], [C, A, TIP]);
const UNTURNED = [0, 0, 0, 1];

test("gons keep their size while they fold, and end where the engine has them", () => {
  const at = (share) => folding(FLAT, PYRAMID, { lid: 0, pair: [2, 3] }, share).facets;
  for (const { corners } of [0, 0.2, 0.5, 0.8].flatMap(at)) {
    for (const k of [0, 1, 2]) assert.ok(Math.abs(apart(corners[k], corners[(k + 1) % 3]) - 1) < 1e-9);
  }
  assert.equal(at(1).length, 4);
  for (const { gon, corners } of at(1)) assert.ok(corners.every((at, k) => apart(at, PYRAMID[gon].corners[k]) < 1e-9));
  assert.deepEqual(hingeOf(FLAT, PYRAMID, 0), { gon: 0, side: 1 });
});

test("of two faces that run through each other, each shows where it is in front", () => {
  const leaning = (lean) => [A, B, C].map(([x, y]) => [x, y, lean * (x - 0.5)]);
  const camera = { centre: [0.5, 0.3, 0], radius: 1, rotation: UNTURNED };
  const { seen } = see({ facets: faces(leaning(0.2), leaning(-0.2)), isOpen: false }, camera, [400, 400]);
  assert.equal(seen.length, 2);
  for (const { facet, spot, pieces, outline } of seen) {
    assert.equal(spot[0] > 200, facet.gon === 0);
    assert.ok(Math.abs(pieces.reduce((sum, piece) => sum + area(piece), 0) / area(outline) - 0.5) < 0.05);
  }
});

test("a gon that no turn can show is bared", () => {
  const solid = {
    facets: faces(
      [A, B, C],
      [A, B, C].map(([x, y]) => [x, y, 0.02]),
    ),
    isOpen: false,
  };
  const camera = facing(solid, [0], wholeFrame(solid.facets), UNTURNED);
  assert.deepEqual([...see(solid, camera, [400, 400]).inSight.keys()], [0]);
});
