/** What a random program's `main` calls. Each function stands alone, so that its text can go with a failing program. */

interface ArrayClass {
  from(values: Float64Array): object;
}

/** Styles 0 to 3 are digits, small integers, fractions and 32-bit integers; 4 to 7 mix in unusual numbers. */
function filled(Class: ArrayClass, length: number, style: number, seed: number): object {
  const unusual = [
    0,
    -0,
    1,
    -1,
    0.5,
    -2.5,
    255.5,
    1e-310,
    2 ** 31,
    -(2 ** 31),
    2 ** 32 - 1,
    2 ** 53,
    1e300,
    NaN,
    Infinity,
    -Infinity,
  ];
  const array = new Float64Array(length);
  let state = Math.imul(seed, 0x9e_37_79_b1) | 1;
  for (let i = 0; i < length; i++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    const next = state >>> 1;
    if (style > 3 && next % 5 === 0) array[i] = unusual[(next >> 8) & 15];
    else if (style % 4 === 0) array[i] = next % 10;
    else if (style % 4 === 1) array[i] = (next % 2001) - 1000;
    else array[i] = style % 4 === 2 ? (next / 2 ** 20 - 1000) / 3 : state;
  }
  return Class.from(array);
}

/** The numbers below `length`, each once. */
function shuffled(length: number): Int32Array {
  const order = new Int32Array(length);
  for (let i = 0; i < length; i++) {
    const other = ((i * 7919 + 3) % (i + 1 + (i >> 1))) % (i + 1);
    order[i] = order[other];
    order[other] = i;
  }
  return order;
}

function checked(array: ArrayLike<number>, index: number): number {
  if (array[index] === undefined) throw new RangeError("outside");
  return index;
}

export const inputMakers = { filled, shuffled, checked };
