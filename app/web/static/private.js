// Names, files and drawings. A browser writes its storage and history to disk, so those get only `{held: key}` for each.
// The value itself stays in memory: in the page's state, and at the server for a reload.

import { ask } from "./api.js";
import { fieldOf } from "./kit/catalogue.js";
import { emit, state } from "./state.js";

const PRIVATE = ["names", "title", "author", "list", "entrants", "upload", "doodle"];
const LONGEST_LETTERING = 2;
const MOST_LETTERS_WHILE_LEAVING = 10_000; // a browser finishes only small requests once the page has gone

/** @param {string} name @param {unknown} value */
export function isPrivate(name, value) {
  if (name !== "shape" || typeof value !== "string") return PRIVATE.includes(name);
  // Somebody may try a child's name as a shape.
  return value.length > LONGEST_LETTERING && !fieldOf("board", name)?.choices.some((each) => each.value === value);
}

/** JSON with a key in place of each private value. @param {unknown} data */
export function sealed(data) {
  return JSON.stringify(data, (name, value) => {
    const isEmpty = !value || value.length === 0;
    return isPrivate(name, value) && !isEmpty ? hold(value) : value;
  });
}

/** The data that was sealed, without what has been forgotten since. @param {string} json */
export function unsealed(json) {
  return JSON.parse(json, (_, value) => (value?.held ? state.secrets.values.get(value.held) : value));
}

/** Fetches the values that `unsealed` needs. @param {string} json */
export async function recall(json) {
  const { tab, values } = state.secrets;
  if (!tab) return;
  const missing = keysIn(json).filter((key) => !values.has(key));
  await Promise.allSettled(missing.map(async (key) => remember(key, await ask(`/api/tabs/${tab}/${key}`))));
}

/** Sends its private values again before a reload, since the server drops them after a while. @param {unknown} data */
export function resend(data) {
  for (const key of keysIn(sealed(data))) send(key);
  return state.secrets.sending;
}

/** The page must be loaded anew after this. */
export function forget() {
  state.secrets.isForgetting = true;
  return release();
}

/** Drops all that is held. What is sealed after this is held anew. */
export async function release() {
  const { tab, sending } = state.secrets;
  Object.assign(state.secrets, { tab: null, values: new Map(), keys: new Map() });
  emit("secret");
  await sending;
  if (!tab) return;
  await fetch(`/api/tabs/${tab}`, { method: "DELETE" }).catch(() => {}); // a server that has stopped holds nothing
}

/** @param {unknown} value */
function hold(value) {
  let key = state.secrets.keys.get(value);
  if (!key) {
    key = freshKey();
    remember(key, value);
    send(key);
  }
  return { held: key };
}

/** @param {string} key @param {unknown} value */
function remember(key, value) {
  state.secrets.values.set(key, value);
  state.secrets.keys.set(value, key);
}

/** @param {string} key */
function send(key) {
  const { secrets } = state;
  if (secrets.isForgetting) return;
  secrets.tab ??= freshKey();
  emit("secret");
  const body = JSON.stringify(secrets.values.get(key));
  const keepalive = body.length < MOST_LETTERS_WHILE_LEAVING;
  const headers = { "Content-Type": "application/json" };
  const sent = fetch(`/api/tabs/${secrets.tab}/${key}`, { method: "POST", headers, body, keepalive });
  secrets.sending = Promise.allSettled([secrets.sending, sent.then((reply) => reply.text())]);
}

/** @param {string} json */
const keysIn = (json) => [...new Set(Array.from(json.matchAll(/"held":"(\w+)/g), ([, key]) => key))];

function freshKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
