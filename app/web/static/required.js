/**
 * For a value that is known to be there, though its type can't say so.
 * @type {<T>(value: T) => NonNullable<T>}
 */
export function required(value) {
  if (value === null || value === undefined) throw new TypeError("A required value is missing.");
  return value;
}
