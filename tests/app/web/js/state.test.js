import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const STATIC = new URL("../../../../app/web/static/", import.meta.url);
const VARIABLE = /^(export )?(let |var |const \w+ = (new |\[\]|\{\})).*/gm;

test("no module but state.js has a variable or a container at its top level", () => {
  const modules = readdirSync(STATIC, { recursive: true }).filter((name) => name.endsWith(".js"));
  const withState = modules.filter((name) => readFileSync(new URL(name, STATIC), "utf8").match(VARIABLE));
  assert.deepEqual(withState, ["state.js"]);
});
