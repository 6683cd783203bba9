/** Rewrites each string at a path, in which `*` stands for every key. */
export function rewriteAt(holder: unknown, path: string, rewrite: (text: string) => string): void {
  const [step = "", ...rest] = path.split(".");
  if (typeof holder !== "object" || holder === null) return;
  for (const key of step === "*" ? Object.keys(holder) : [step]) {
    const value: unknown = Reflect.get(holder, key);
    if (rest.length > 0) rewriteAt(value, rest.join("."), rewrite);
    else if (typeof value === "string") Reflect.set(holder, key, rewrite(value));
  }
}
