// A move in the making: which of the server's offers fit the gons that are picked so far.

/** The commonest comes first, so that most turns begin with a tap on a gon. @type {EntagonAction[]} */
const PRESELECTED = ["land", "move", "place", "remove"];

/** @param {EntagonPosition} position @returns {Draft | undefined} */
export function firstDraft(position) {
  const isAllowed = (/** @type {EntagonAction} */ action) => targetsOf(position, action).length > 0;
  const action = PRESELECTED.find(isAllowed) ?? position.actions.find(({ why }) => !why)?.action;
  return action && { action, picks: [] };
}

/** @param {EntagonPosition} position @param {EntagonAction} action */
export const targetsOf = (position, action) => position.actions.find((each) => each.action === action)?.targets ?? [];

/** A pair is picked in either order, and then its lid. @param {EntagonTarget[]} targets @param {number[]} picks */
export function fitting(targets, picks) {
  return targets.filter(({ gons, lid }) => picks.every((gon, index) => (index < 2 ? gons.includes(gon) : gon === lid)));
}

/** The target that `picks` leave no doubt about. @param {EntagonTarget[]} targets @param {number[]} picks */
export function settled(targets, picks) {
  const [first, second] = fitting(targets, picks);
  return first && !second && picks.length >= first.gons.length ? first : undefined;
}

/** The gons to pick next, each with the targets that it leads to. @param {EntagonTarget[]} targets @param {number[]} picks */
export function nextGons(targets, picks) {
  /** @type {Map<number, EntagonTarget[]>} */
  const found = new Map();
  for (const target of fitting(targets, picks)) {
    for (const gon of picks.length < 2 ? target.gons : [target.lid ?? null]) {
      if (gon !== null && !picks.includes(gon)) found.set(gon, [...(found.get(gon) ?? []), target]);
    }
  }
  return found;
}
