import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../../../../app/web/static/api.js";
import { openCard, setValue } from "../../../../app/web/static/navigation.js";
import { make, withSheets } from "../../../../app/web/static/sheets/making.js";
import { state } from "../../../../app/web/static/state.js";
import { answer, browser, nextRequest, pass } from "./browser.js";

function start() {
  openCard("board");
  make();
}

function type(crossings) {
  setValue("crossings", crossings, { isTyping: true });
  make({ isTyping: true });
}

async function finish(id) {
  await answer({ id });
  await answer({ state: "done", result: {} });
}

test("typing orders once, after a pause", async () => {
  openCard("board");
  for (const text of ["1", "12"]) type(text);
  await pass(1000);
  assert.deepEqual(
    browser.requests.map(({ body }) => body.options.crossings),
    ["12"],
  );
});

test("a late reply to an older order drops its job and changes nothing", async () => {
  start();
  const older = await nextRequest();
  type("9");
  await pass(1000);
  await finish("new");
  older.reply({ id: "old" });
  const { method, path } = await nextRequest();
  assert.deepEqual([method, path, state.run.made.id], ["DELETE", "/api/jobs/old", "new"]);
});

test("a job that the server has dropped is ordered again, but not for ever", async () => {
  start();
  for (const id of "abc") {
    await answer({ id });
    await answer(null, 404);
  }
  assert.deepEqual([state.run.state, browser.requests], ["failed", []]);
});

test("a refusal names its fields, but a failure that may pass blames none", async () => {
  const problems = [{ field: "crossings", error: "Too many." }];
  for (const retry of [false, true]) {
    openCard("board");
    make({ again: true });
    browser.requests = [];
    await answer({ id: "a" });
    await answer({ state: "failed", problems, retry });
    assert.deepEqual([state.run.error.message, state.run.problems], ["Too many.", retry ? undefined : problems]);
  }
});

for (const [status, json, message] of [
  [413, null, /too large/],
  [503, { busy: true }, /Many people/],
  [400, { error: "No such product." }, /No such product/],
  [500, { error: "Traceback" }, /doesn't answer/],
]) {
  test(`status ${status} gets its message`, async () => {
    start();
    await answer(json, status);
    assert.match(state.run.error.message, message);
  });
}

test("a download is of what the form says when it is ready", async () => {
  start();
  const older = await nextRequest();
  const downloaded = withSheets(({ made }) => made.id);
  type("9");
  await pass(1000);
  await finish("new");
  older.reply({ id: "old" });
  assert.equal(await downloaded, "new");
});

test("a download whose job has gone makes the sheets again", async () => {
  start();
  await finish("gone");
  const downloaded = withSheets(({ made }) => {
    if (made.id === "gone") throw new Refusal("", { status: 404 });
    return made.id;
  });
  assert.equal((await answer()).method, "DELETE");
  await finish("again");
  assert.equal(await downloaded, "again");
});
