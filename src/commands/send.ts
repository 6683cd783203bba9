import { TIMINGS } from "./timings";
import { writePath } from "./write-path";

/** Waits, but not long, while only some of a batch's writes have arrived, so that no window shows half a command. */
export function batchLanded(): Promise<void> {
  const { batchWriter, history, progress } = writePath();
  const isWhole = (): boolean => {
    const batch = history.unfinished();
    return !batch || batch.failed || batchWriter.hasLanded(batch);
  };
  return progress.until(isWhole, TIMINGS.landingMs);
}
