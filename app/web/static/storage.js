// Carries `state.kept` over a reload, in the tab's storage.

import { recall, sealed, unsealed } from "./private.js";
import { on, state } from "./state.js";

const PREFIX = "kitgen:";

/** @param {Partial<import("./state.js").Kept>} changes */
export function keep(changes) {
  state.kept = { ...state.kept, ...changes };
  for (const [key, value] of Object.entries(changes)) write(key, sealed(value));
}

export async function restore() {
  state.secrets.tab = read("tab");
  const entries = Object.keys(state.kept).flatMap((key) => {
    const json = read(key);
    return json ? [[key, json]] : [];
  });
  await recall(entries.join());
  for (const [key, json] of entries) state.kept = { ...state.kept, [key]: unsealed(json) };
}

on("secret", () => write("tab", state.secrets.tab));

/** @param {string} key */
function read(key) {
  try {
    return sessionStorage.getItem(PREFIX + key);
  } catch {
    return null; // storage is switched off
  }
}

/** @param {string} key @param {string | null} text */
function write(key, text) {
  try {
    sessionStorage.removeItem(PREFIX + key); // an older value must not come back if this one doesn't fit
    if (text !== null) sessionStorage.setItem(PREFIX + key, text);
  } catch {
    // Storage is full, or switched off. The state itself still has the value.
  }
}
