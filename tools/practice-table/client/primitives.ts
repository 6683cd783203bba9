// The best known of the methods that Foundry adds to JavaScript's own classes.
type Test = (item: unknown) => unknown;

function add<T extends object>(target: T, methods: object & ThisType<T>): void {
  for (const [name, value] of Object.entries(methods))
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
}

function extendNumbers(): void {
  add(Math, { clamp: (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value)) });
  add(Number, {
    isNumeric: (value: unknown): boolean =>
      /number|string/.test(typeof value) && value !== "" && !Number.isNaN(Number(value)),
  });
  add(Number.prototype, {
    toNearest(interval = 1, method: "round" | "floor" | "ceil" = "round"): number {
      return Number((Math[method](Number(this) / interval) * interval).toFixed(8));
    },
    signedString(): string {
      return `${Number(this) < 0 ? "" : "+"}${this.toString()}`;
    },
    paddedString(digits: number): string {
      return this.toString().padStart(digits, "0");
    },
  });
}

function extendStrings(): void {
  add(String.prototype, {
    capitalize(): string {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
    titleCase(): string {
      return this.toLowerCase().replace(/(?<=^| )./g, (letter) => letter.toUpperCase());
    },
    slugify({ replacement = "-", strict = false } = {}): string {
      const plain = this.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();
      const words = plain.split(/[\s-]+/);
      return words.map((word) => (strict ? word.replace(/[^a-z0-9]/g, "") : word)).join(replacement);
    },
  });
}

function extendArrays(): void {
  add(Array, { fromRange: (length: number, min = 0): number[] => Array.from({ length }, (_, index) => min + index) });
  add<unknown[]>(Array.prototype, {
    filterJoin(separator: string): string {
      return this.filter(Boolean).join(separator);
    },
    findSplice(test: Test, ...replacement: unknown[]): unknown {
      const index = this.findIndex(test);
      return index < 0 ? null : this.splice(index, 1, ...replacement)[0];
    },
    /** Those that fail come first. */
    partition(test: Test): unknown[][] {
      return [this.filter((item) => !test(item)), this.filter(test)];
    },
  });
}

function extendSets(): void {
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
    reduce(step: (sum: unknown, item: unknown) => unknown, initial: unknown): unknown {
      return [...this].reduce(step, initial);
    },
    intersects(other: Set<unknown>): boolean {
      return [...this].some((item) => other.has(item));
    },
  });
}

export function extendPrimitives(): void {
  extendNumbers();
  extendStrings();
  extendArrays();
  extendSets();
}
