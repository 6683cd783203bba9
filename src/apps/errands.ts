import type { Errands } from "./windows/catalogue";

/** Something that a control does besides a command: it opens a window, or runs a job. */
export type Errand = { [Name in keyof Errands]: { errand: Name; about?: Errands[Name] } }[keyof Errands];

/** The windows load with the first click on one. `opener` is where the click was. */
export async function runErrand({ errand, about = {} }: Errand, opener?: Element): Promise<void> {
  const { run } = await import("./windows/catalogue");
  await run(errand, about, opener);
}
