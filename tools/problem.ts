/** A failure that the user can put right. Its message says it all, so it is shown without a stack. */
export class Problem extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code that Node gives its errors, such as `EACCES`. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Runs a command. Mistyped options and what the operating system refuses are the user's to put right too. */
export async function run(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    const refused = error instanceof Error && "syscall" in error;
    if (!(error instanceof Problem || refused || codeOf(error).startsWith("ERR_PARSE_ARGS"))) throw error;
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
