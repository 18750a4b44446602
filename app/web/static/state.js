// The one place for state. It outlives a reload, but not the tab. What is private in it is stored sealed.

import { recall, sealed, unsealed } from "./private.js";

const PREFIX = "kitgen:";
const known = new Map(); // also holds what the browser's storage has no room for

export function get(key) {
  if (!known.has(key)) known.set(key, unsealed(stored(key)));
  return known.get(key);
}

// Null or undefined forgets the key.
export function set(key, value) {
  known.set(key, value ?? null);
  try {
    sessionStorage.removeItem(PREFIX + key); // an older value must not come back if this one doesn't fit
    if (known.get(key) !== null) sessionStorage.setItem(PREFIX + key, sealed(value));
  } catch {
    // Storage is full, or switched off.
  }
}

// After a reload, this comes before `get` for any of `keys`.
export const restore = (keys) => recall(keys.map(stored).join());

function stored(key) {
  try {
    return sessionStorage.getItem(PREFIX + key);
  } catch {
    return null; // storage is switched off
  }
}
