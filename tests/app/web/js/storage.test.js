import assert from "node:assert/strict";
import { test } from "node:test";
import { go, openCard, setDoodle, setValue } from "../../../../app/web/static/navigation.js";
import { forget } from "../../../../app/web/static/private.js";
import { state } from "../../../../app/web/static/state.js";
import { keep, restore } from "../../../../app/web/static/storage.js";
import { answer, browser, nextRequest, reload, setGlobal } from "./browser.js";

const onDisk = () => JSON.stringify([...browser.stored, browser.entries]);

test("typing in one field makes one entry in the history, and each card opens as it was left", () => {
  openCard("board");
  for (const text of ["1", "12"]) setValue("crossings", text, { isTyping: true });
  setValue("players", "3");
  assert.equal(browser.entries.length, 4);
  go({ view: "home" });
  openCard("party");
  assert.deepEqual(state.place.kit.values, {});
  openCard("board");
  assert.deepEqual(state.place.kit.values, { crossings: "12", players: "3" });
});

test("names and files stay off the disk, and come back from the server after a reload", async () => {
  const values = { names: "Quixlebeth", from: { upload: { name: "Quixlebeth.svg", data: "" } } };
  openCard("board");
  for (const [name, value] of Object.entries(values)) setValue(name, value);
  assert.doesNotMatch(onDisk(), /Quixlebeth/);
  const atServer = new Map(browser.requests.map(({ path, body }) => [path, body]));
  reload();
  const restored = restore();
  for (const { path, reply } of browser.requests) reply(atServer.get(path));
  await restored;
  assert.deepEqual(state.kept.kits.board.values, values);
});

test("each stroke is an entry in the history, which holds only its key", () => {
  openCard("doodle");
  for (const x of [123.45, 234.56]) setDoodle({ strokes: [{ arm: 0, points: [[x, 0]] }], svg: `<svg>${x}</svg>` });
  assert.equal(browser.entries.length, 4);
  assert.doesNotMatch(onDisk(), /123\.45|234\.56/);
});

test("forgetting waits for what is being sent, and then nothing is sent or fetched", async () => {
  keep({ game: { names: ["Ada"], moves: ["1-2"] } });
  const sent = await nextRequest();
  forget();
  assert.equal(await nextRequest(), undefined);
  sent.reply();
  const { method, path } = await answer();
  assert.deepEqual([method, sent.path.startsWith(`${path}/`)], ["DELETE", true]);
  keep({ game: { names: ["Ben"], moves: ["1-2"] } });
  assert.deepEqual(browser.requests, []);
  reload();
  await restore();
  assert.deepEqual(state.kept.game, { moves: ["1-2"] });
});

test("a value that the storage has no room for is used, and the older one doesn't come back", async () => {
  keep({ lang: "old" });
  sessionStorage.setItem = () => assert.fail("full");
  keep({ lang: "new" });
  assert.equal(state.kept.lang, "new");
  reload();
  await restore();
  assert.equal(state.kept.lang, null);
});

test("the page works with storage switched off", async () => {
  setGlobal("sessionStorage", undefined);
  await restore();
  keep({ lang: "de" });
  assert.equal(state.kept.lang, "de");
});
