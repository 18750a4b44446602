// The tournament in the browser's own storage, which all its tabs share and which outlives them.

import { emit, state } from "../state.js";

const KEY = "kitgen:tournament";

/** As it is now, since another tab may have changed it. */
export function kept() {
  const { tournament } = state;
  if (tournament.isUnsaved) return tournament.cup;
  try {
    tournament.cup = JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    tournament.cup = null; // storage is switched off
  }
  return tournament.cup;
}

/** If the browser refuses, it lasts as long as this page. @param {Cup | null} cup */
export function store(cup) {
  Object.assign(state.tournament, { cup, isUnsaved: false });
  try {
    if (cup) localStorage.setItem(KEY, JSON.stringify(cup));
    else localStorage.removeItem(KEY);
  } catch {
    state.tournament.isUnsaved = Boolean(cup);
  }
  emit("tournament");
}

/**
 * Changes the kept tournament, if its rounds are still those that were `seen`. Returns whether they are.
 * @param {Cup} seen @param {(cup: Cup) => Partial<Cup>} changes
 */
export function amend(seen, changes) {
  const cup = kept();
  if (cup?.file === seen.file) store({ ...cup, ...changes(cup) });
  else emit("tournament");
  return cup?.file === seen.file;
}

export function watchStorage() {
  addEventListener("storage", ({ key }) => (key === KEY || key === null) && emit("tournament"));
  addEventListener("beforeunload", (event) => state.tournament.isUnsaved && event.preventDefault());
}
