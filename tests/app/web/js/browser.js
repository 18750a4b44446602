// As much of a browser and a server as the page's logic needs. Each test gets new ones, and a new state.

import { afterEach, beforeEach, mock } from "node:test";
import { initialState, state } from "../../../../app/web/static/state.js";

const field = (name, more) => ({ name, kind: "text", default: "", choices: [], displaces: [], idle_when: [], ...more });
const choice = (name, usual, more) => field(name, { kind: "choice", default: usual, ...more });
const file = (name, more) => field(name, { kind: "file", ...more });
const card = (id, product, more) => ({ id, product, values: {}, offers: {}, needs: [], parts: [], hides: [], ...more });
const product = (fields, ...suffixes) => ({ fields, formats: ["pdf", ...suffixes].map((suffix) => ({ suffix })) });

const common = [choice("paper", "A4"), choice("lang", "en"), field("title"), field("seed")];
const board = [
  ...common,
  choice("players", "2"),
  field("names"),
  choice("length", "medium", { displaces: ["crossings", "from"] }),
  field("crossings", { displaces: ["length", "from"] }),
  field("sheets", { idle_when: [{ booklet: ["true"] }] }),
  field("booklet", { kind: "switch", idle_when: [{ sheets: ["*"] }] }),
  choice("shape", "", { choices: [{ value: "heart" }], other_text: true }),
  file("from", { displaces: ["length", "crossings"] }),
];

const CATALOGUE = {
  lang: "en",
  words: {},
  letter_countries: ["US"],
  cards: [
    card("board", "board"),
    card("party", "board", { values: { players: "4" } }),
    card("doodle", "board", { needs: ["from"] }),
    card("entagon", "entagon"),
    card("class", "tournament", { needs: ["list"] }),
    card("print", "print", { needs: ["saved"] }),
  ],
  products: {
    board: product(board, "svg"),
    entagon: product([...common, field("pick")], "3mf"),
    tournament: product([...common, file("list"), field("column"), field("entrants")]),
    print: product([file("saved"), ...common, field("names"), field("pick")], "svg", "3mf"),
  },
};

/** `requests` are those not yet taken. Each has `path`, `method`, `body`, `reply(json, status)` and `fail()`. */
export const browser = { requests: [], stored: new Map(), entries: [] };

/** Lets promises settle, and that much time pass. */
export async function pass(milliseconds = 0) {
  await new Promise(setImmediate);
  mock.timers.tick(milliseconds);
  await new Promise(setImmediate);
}

/** The oldest request that is not yet taken. */
export async function nextRequest() {
  await pass();
  return browser.requests.shift();
}

export async function answer(json, status) {
  const request = await nextRequest();
  request.reply(json, status);
  await pass();
  return request;
}

/** The storage and the history stay. */
export function reload() {
  Object.assign(state, initialState(), { catalogue: structuredClone(CATALOGUE) });
  browser.requests = [];
}

export function setGlobal(name, value) {
  Object.defineProperty(globalThis, name, { value, configurable: true });
}

function fetch(path, { method = "GET", body } = {}) {
  return new Promise((resolve, fail) => {
    const reply = (json, status = 200) => {
      resolve({ ok: status < 300, status, json: async () => json, text: async () => "" });
    };
    browser.requests.push({ path, method, body: body && JSON.parse(body), reply, fail });
  });
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  reload();
  browser.stored.clear();
  browser.entries = [{ state: null, address: "/" }];
  setGlobal("fetch", fetch);
  setGlobal("navigator", { language: "en-GB" });
  setGlobal("sessionStorage", {
    getItem: (key) => browser.stored.get(key) ?? null,
    setItem: (key, text) => browser.stored.set(key, text),
    removeItem: (key) => browser.stored.delete(key),
  });
  setGlobal("history", {
    pushState: (state, _, address) => browser.entries.push({ state, address }),
    replaceState: (state, _, address) => browser.entries.splice(-1, 1, { state, address }),
  });
});

afterEach(() => mock.timers.reset());
