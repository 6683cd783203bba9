// A mark is a word that is written once, so that wherever it turns up, the walk knows where it came from.

export const MARK = /\bmk\d+[a-z]\b/g;

export const marksIn = (text: string): string[] => text.match(MARK) ?? [];

/** Makes the marks of one step: "mk12a", "mk12b" and so on. */
export function marker(step: number) {
  let count = 0;
  return () => `mk${step}${String.fromCharCode(97 + count++)}`;
}
