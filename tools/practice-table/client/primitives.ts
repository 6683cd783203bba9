// The best known of the methods that Foundry adds to JavaScript's own classes.
type Test = (item: unknown) => unknown;

function add<T extends object>(target: T, methods: object & ThisType<T>): void {
  for (const [name, value] of Object.entries(methods))
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
}

export function extendPrimitives(): void {
  add(Math, { clamp: (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value)) });
  add(Number, {
    isNumeric: (value: unknown): boolean =>
      /number|string/.test(typeof value) && value !== "" && !Number.isNaN(Number(value)),
  });
  add(String.prototype, {
    capitalize(): string {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
  });
  add<Set<unknown>>(Set.prototype, {
    first(): unknown {
      return this.values().next().value;
    },
    map(change: Test): Set<unknown> {
      return new Set([...this].map(change));
    },
    filter(test: Test): Set<unknown> {
      return new Set([...this].filter(test));
    },
    find(test: Test): unknown {
      return [...this].find(test);
    },
    some(test: Test): boolean {
      return [...this].some(test);
    },
    every(test: Test): boolean {
      return [...this].every(test);
    },
  });
}
