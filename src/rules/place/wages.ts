// What a job pays.
import { amountOf, rangeOf, readAmount, type Term } from "./amount";
import type { Job } from "./place";

/** What one Encounter of work pays one member. `usual` is the average, rounded down, with a test as likely failed as not. */
export interface Wages {
  least: number;
  usual: number;
  most: number;
}

/** A job's dice. `failed` is null unless its wage turns on a test. */
export interface Pay {
  full: Term[];
  failed: Term[] | null;
}

type Paid = Pick<Job, "wage" | "failedWage">;

/** Nothing if there is no work, or if either wage cannot be read. */
export function payOf({ wage, failedWage }: Paid): Pay | undefined {
  if (!wage) return undefined;
  const full = readAmount(wage);
  const failed = failedWage ? readAmount(failedWage) : null;
  if (!full.ok || failed?.ok === false) return undefined;
  return { full: full.terms, failed: failed?.terms ?? null };
}

function averageOf(terms: readonly Term[]): number {
  return amountOf(terms, ({ count, sides }) => (count * (sides + 1)) / 2);
}

export function wagesFor({ full, failed }: Pay): Wages {
  const ranges = [full, failed ?? full].map(rangeOf);
  return {
    least: Math.min(...ranges.map(({ least }) => least)),
    usual: Math.floor((averageOf(full) + averageOf(failed ?? full)) / 2),
    most: Math.max(...ranges.map(({ most }) => most)),
  };
}

/** Nothing for an entry that offers no work. */
export function wagesOf(job: Paid): Wages | undefined {
  const pay = payOf(job);
  return pay && wagesFor(pay);
}
