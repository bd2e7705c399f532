const known = new WeakMap<object, string>();

/** The JSON of an object that never changes, such as a match's setup. It is made only once. */
export function jsonOf(constant: object): string {
  const json = known.get(constant) ?? JSON.stringify(constant);
  known.set(constant, json);
  return json;
}
