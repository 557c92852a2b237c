/**
 * Deep-copies world state: plain objects, arrays, typed arrays, maps and sets. Two references to one
 * object stay two references to one copy. What never changes is shared: vectors, quaternions and frozen
 * objects, such as definitions. An object with a `copy` method, such as a controller, copies itself.
 */
export function copyData<T>(root: T): T {
  const copies = new Map<object, unknown>();

  function remember<Copy>(original: object, copy: Copy): Copy {
    copies.set(original, copy);
    return copy;
  }

  function visit(value: unknown): unknown {
    if (typeof value !== 'object' || value === null || isImmutable(value)) return value;
    const known = copies.get(value);
    if (known) return known;
    if ('copy' in value && typeof value.copy === 'function') return remember(value, value.copy());
    if (ArrayBuffer.isView(value)) return remember(value, (value as Float64Array).slice());
    if (value instanceof Set) return remember(value, new Set([...value].map(visit)));
    if (value instanceof Map) {
      const map = remember(value, new Map());
      for (const [key, item] of value) map.set(key, visit(item));
      return map;
    }
    const copy = remember(value, Array.isArray(value) ? value.slice() : { ...value }) as Record<
      string,
      unknown
    >;
    for (const key in copy) if (typeof copy[key] === 'object') copy[key] = visit(copy[key]);
    return copy;
  }

  return visit(root) as T;
}

/** A vector or a quaternion, and nothing more. There are too many to freeze, and their types are read-only. */
function isVector(value: object): boolean {
  if (!('x' in value)) return false;
  for (const key in value) if (key !== 'x' && key !== 'y' && key !== 'z' && key !== 'w') return false;
  return 'y' in value && 'z' in value;
}

function isImmutable(value: object): boolean {
  return isVector(value) || Object.isFrozen(value);
}
