interface Entries<T> {
  readonly size: number;
  get(key: string): T | undefined;
  set(key: string, value: T): this;
  has(key: string): boolean;
  delete(key: string): boolean;
  clear(): void;
  keys(): Iterable<string>;
  values(): IterableIterator<T>;
  entries(): Iterable<[string, T]>;
}

// A subclass of Map's own type could not iterate over values alone.
const Entries: new <T>(entries?: Iterable<[string, T]>) => Entries<T> = Map;

/** As in Foundry, a Map that iterates over its values. */
export class Collection<T> extends Entries<T> {
  get contents(): T[] {
    return [...this.values()];
  }

  override get(key: string, { strict = false } = {}): T | undefined {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the collection.`);
    return super.get(key);
  }

  getName(name: string): T | undefined {
    return this.find((entry) => Reflect.get(Object(entry), "name") === name);
  }

  find(test: (entry: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (entry: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (entry: T) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(change: (entry: T) => U): U[] {
    return this.contents.map(change);
  }

  forEach(visit: (entry: T) => void): void {
    this.contents.forEach(visit);
  }

  reduce<U>(step: (sum: U, entry: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  [Symbol.iterator](): Iterator<T> {
    return this.values();
  }
}
