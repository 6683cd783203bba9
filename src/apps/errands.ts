import type { Errands } from "./windows/catalogue";

/** Something that a control does besides a command: it opens a window, or runs a job. */
export type Errand = { [Name in keyof Errands]: { errand: Name; about?: Errands[Name] } }[keyof Errands];

/** The windows load with the first click on one. */
export async function runErrand({ errand, about = {} }: Errand): Promise<void> {
  const { run } = await import("./windows/catalogue");
  await run(errand, about);
}
