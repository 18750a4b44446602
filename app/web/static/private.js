// Names and files. A browser writes its storage and its history to disk, so those get only `{held: key}` for each.
// The value itself stays in memory: here, and at the server for a reload.

import { ask } from "./api.js";
import { fieldOf } from "./kit/catalogue.js";

const PRIVATE = ["names", "title", "list", "entrants", "upload"];
const TAB = "kitgen:tab";
const LONGEST_LETTERING = 2;
const MOST_LETTERS_WHILE_LEAVING = 10_000; // a browser finishes only small requests once the page has gone

const values = new Map(); // by key
const keys = new Map(); // by value
let tab = withStorage((storage) => storage.getItem(TAB)); // there is none until something is held
let sending = Promise.resolve();
let onHolding = () => {};
let isForgetting = false;

export function isPrivate(name, value) {
  if (name !== "shape" || typeof value !== "string") return PRIVATE.includes(name);
  // Somebody may try a child's name as a shape.
  return value.length > LONGEST_LETTERING && !fieldOf("board", name).choices.some((each) => each.value === value);
}

export function whenHolding(listener) {
  onHolding = listener;
  if (tab) listener();
}

// As JSON that is fit for a disk.
export function sealed(state) {
  const isEmpty = (value) => !value || value.length === 0;
  return JSON.stringify(state, (name, value) => (isPrivate(name, value) && !isEmpty(value) ? hold(value) : value));
}

// What has been forgotten is left out.
export const unsealed = (json) => JSON.parse(json, (_, value) => (value?.held ? values.get(value.held) : value));

// Fetches what `unsealed` needs for `json`.
export async function recall(json) {
  if (!tab) return;
  const fetched = (key) => ask(`/api/tabs/${tab}/${key}`).then((value) => know(key, value));
  await Promise.allSettled(keysIn(json).filter((key) => !values.has(key)).map(fetched));
}

// For a reload that must lose nothing, however long ago the server last heard of `state`.
export function handOver(state) {
  for (const key of keysIn(sealed(state))) send(key);
  return sending;
}

// The page must be loaded anew after this.
export async function forget() {
  isForgetting = true;
  withStorage((storage) => storage.removeItem(TAB));
  await sending;
  await fetch(`/api/tabs/${tab}`, { method: "DELETE" }).catch(() => {}); // a server that has stopped holds nothing
}

function hold(value) {
  if (!keys.has(value)) {
    know(freshKey(), value);
    send(keys.get(value));
  }
  return { held: keys.get(value) };
}

function know(key, value) {
  values.set(key, value);
  keys.set(value, key);
}

function send(key) {
  if (isForgetting) return;
  tab ??= freshKey();
  withStorage((storage) => storage.setItem(TAB, tab));
  onHolding();
  const body = JSON.stringify(values.get(key));
  const keepalive = body.length < MOST_LETTERS_WHILE_LEAVING;
  const headers = { "Content-Type": "application/json" };
  const sent = fetch(`/api/tabs/${tab}/${key}`, { method: "POST", headers, body, keepalive });
  sending = Promise.allSettled([sending, sent.then((reply) => reply.text())]);
}

const keysIn = (json) => [...new Set(Array.from(json.matchAll(/"held":"(\w+)/g), ([, key]) => key))];

function freshKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // storage is switched off
  }
}
