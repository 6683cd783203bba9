// A stand-in is a name that lets somebody else's package load, and does nothing.
import { only } from "../client/state.ts";
import type { Data } from "../common/objects.ts";

/** What a package needs, by each name's whole path, such as `foundry.canvas.placeables.Token`. */
export type StandIns = Data;

/** Classes that a package may extend and register, but that throw if one is made. `statics` are on each. */
export function hollow(within: string, names: string[], statics: Data = {}): StandIns {
  const made = (name: string): unknown => {
    class Hollow {
      constructor() {
        throw new Error(`The practice table has only a stand-in for ${name}, which ${new.target.name} needs.`);
      }
    }
    return Object.assign(Object.defineProperty(Hollow, "name", { value: name }), statics);
  };
  return Object.fromEntries(names.map((name) => [within ? `${within}.${name}` : name, made(name)]));
}

/** Puts each in its place, unless the table has the real thing. */
export function offer(global: object, standIns: StandIns): void {
  for (const [path, value] of Object.entries(standIns)) {
    const steps = path.split(".");
    steps.reduce((holder: object, step, index) => {
      const isLast = index === steps.length - 1;
      if (!(step in holder)) Reflect.set(holder, step, isLast ? value : only(steps.slice(0, index + 1).join("."), {}));
      return Reflect.get(holder, step);
    }, global);
  }
}
