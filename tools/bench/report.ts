/** Prints one row. With no `met`, it has no target. */
export function report(what: string, measured: string, met?: boolean): void {
  const verdict = met === undefined ? "" : met ? "met" : "NOT MET";
  console.log(`${verdict.padEnd(7)} ${what}: ${measured}`);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}
