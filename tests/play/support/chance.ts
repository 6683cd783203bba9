/** Luck that is the same every time for one seed. */
export function seeded(seed: number) {
  let state = seed;
  const random = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
  const between = (least: number, most: number) => least + Math.floor(random() * (most - least + 1));
  return {
    random,
    between,
    odds: (chance: number) => random() < chance,
    pick: <Item>(items: readonly Item[]): Item => items[between(0, items.length - 1)]!,
  };
}

export type Chance = ReturnType<typeof seeded>;
