import { saveTo } from "../shared/keeping";
import type { Migratable } from "./migrate";

export async function toFormat3(document: Migratable): Promise<void> {
  if (!(await saveTo(document, { system: { format: 3 } }, { diff: false })))
    throw new Error("The update was cancelled");
}
