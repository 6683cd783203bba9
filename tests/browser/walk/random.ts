// Seeded chance, for the walk's own choices and for each page's dice and ids.

export type Random = () => number;

/** The same words always give the same numbers, from 0 up to 1. */
export function randomFrom(...words: (string | number)[]): Random {
  // Marsaglia's xorshift128. A smaller state would let two steps run into the same ids.
  const state = new Uint32Array([1, 2, 3, 4]);
  const next = () => {
    const oldest = state[0] ^ (state[0] << 11);
    state.copyWithin(0, 1);
    state[3] ^= (state[3] >>> 19) ^ oldest ^ (oldest >>> 8);
    return state[3] / 2 ** 32;
  };
  for (const letter of `${words.join(" ")}, and some more to stir it`) {
    state[3] = Math.imul(state[3] ^ letter.charCodeAt(0), 0x9e3779b1);
    next();
  }
  return next;
}

export const oneOf = <T>(random: Random, items: readonly T[]): T => items[Math.floor(random() * items.length)];

/** Each item's chance is its share of the weights. */
export function weighted<T>(random: Random, items: readonly T[], weightOf: (item: T) => number): T {
  const weights = items.map(weightOf);
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  return items.find((_item, index) => (left -= weights[index]) < 0) ?? items[0];
}
