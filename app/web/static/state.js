// The one place for state. It outlives a reload, but not the tab: the next child at this computer sees no names.

const PREFIX = "kitgen:";
const known = new Map(); // also holds what the browser's storage has no room for

export function get(key) {
  if (!known.has(key)) known.set(key, stored(key));
  return known.get(key);
}

// Says whether the value will outlive a reload. Null or undefined forgets the key.
export function set(key, value) {
  known.set(key, value ?? null);
  try {
    sessionStorage.removeItem(PREFIX + key); // an older value must not come back if this one doesn't fit
    if (known.get(key) !== null) sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function stored(key) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key));
  } catch {
    return null; // storage is switched off
  }
}
