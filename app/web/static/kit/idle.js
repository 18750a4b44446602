// The fields that can't apply to a kit. The server declares when, in form/idle.py.

const ANYTHING = "*";

/** @param {Shown} value */
export const isOn = (value) => /^(true|yes|on|1)$/i.test(String(value));

/**
 * An idle field counts as untouched for those after it, so of two that exclude each other one stays.
 * @param {Map<string, Field>} fields @param {Kit["values"]} values
 */
export function idleAmong(fields, values) {
  /** @type {string[]} */
  const idle = [];
  /** @param {[string, string[]]} wish */
  const holds = ([name, wanted]) => {
    const field = fields.get(name);
    const value = (!idle.includes(name) && values[name]) || field?.default || "";
    if (wanted.includes(ANYTHING)) return Boolean(value);
    if (field?.kind === "switch") return wanted.includes(isOn(value) ? "true" : "");
    return wanted.includes(String(value).trim().toLowerCase());
  };
  for (const { name, idle_when } of fields.values()) {
    if (idle_when.some((condition) => Object.entries(condition).every(holds))) idle.push(name);
  }
  return idle;
}
