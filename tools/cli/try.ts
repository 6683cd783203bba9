import { serveTable, type ServeOptions } from "../practice-table/serve.ts";
import { codeOf, Problem } from "../problem.ts";

/** Clear of Foundry's own 30000, so that both can run at once. */
const USUAL_PORT = 30013;

export function portFrom(typed = ""): number {
  const text = typed.trim();
  if (!text) return USUAL_PORT;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= 65535) return Number(text);
  throw new Problem(`PORT must be a whole number from 1 to 65535, not "${typed}".`);
}

export async function openTable(folders: Omit<ServeOptions, "port">, typedPort?: string): Promise<void> {
  const port = portFrom(typedPort);
  try {
    await serveTable({ ...folders, port });
  } catch (error) {
    if (codeOf(error) !== "EADDRINUSE") throw error;
    throw new Problem(`Port ${port} is in use. Set PORT to another.`);
  }
  console.log(`The practice table is at http://127.0.0.1:${port}/ (Ctrl+C stops it).`);
}
