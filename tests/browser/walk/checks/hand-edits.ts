// What was written by hand is saved, and stays until someone presses a control that is there to remove it.
import { marksIn } from "../marks.ts";
import { kept, running, type World } from "../saved.ts";
import type { Check } from "../step.ts";

/** The controls that remove or replace what they are about. */
const REMOVES = /^(remove.*|confirmRemoval|clearMap|dropPerk|create|caregiver|question)$/;

const marksOn = (world: World) => new Set(kept(world).flatMap(({ marks }) => marks));

export function handEdits(): Check {
  /** Each mark that was written by hand, and where. */
  const written = new Map<string, string>();

  return ({ act, before, after, screens }) => {
    const faults: string[] = [];
    const now = marksOn(after);
    // The running adventure's own document goes when it ends.
    const ending = act.does === "end" ? (running(before)?.marks ?? []) : [];
    for (const [mark, where] of written) {
      if (now.has(mark)) continue;
      written.delete(mark);
      if (!REMOVES.test(act.does) && !ending.includes(mark)) faults.push(`a hand edit is gone: ${mark}, ${where}`);
    }

    if (!["hand", "field", "editor"].includes(act.type)) return faults;
    const was = marksOn(before);
    for (const mark of now) if (!was.has(mark)) written.set(mark, `${act.does} of ${act.label}`);
    const isLost = act.kind.startsWith("sheet") && marksIn(act.wrote.join(" ")).some((mark) => !now.has(mark));
    if (isLost && screens[act.seat].notices.length === 0)
      faults.push("what was typed is not saved, and nothing says so");
    return faults;
  };
}
