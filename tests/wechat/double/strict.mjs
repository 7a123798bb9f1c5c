/**
 * Records each thing that WeChat would not allow, and throws. The record matters because the game
 * catches many errors.
 * @typedef {(problem: string) => never} Refuse
 */

/**
 * Refuses any member that `object` does not have.
 * @template {object} T
 * @param {string} name
 * @param {T} object
 * @param {Refuse} refuse
 * @returns {T}
 */
export function strict(name, object, refuse) {
  /** @param {string | symbol} key */
  const check = (key) => key in object || refuse(`${name} has no ${String(key)}`);
  return new Proxy(object, {
    get: (_, key) => (key === 'then' ? undefined : check(key) && Reflect.get(object, key)),
    set: (_, key, value) => check(key) && Reflect.set(object, key, value),
  });
}
