/** A failure that the user can put right. Its message says it all, so it is shown without a stack. */
export class Problem extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The code that Node gives its errors, such as `EACCES`. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

const IN_THE_WAY = "A file or a broken link is where a folder should be. Move it away";
const NO_ROOM = "There is no room left on the disk. Free some space";

/** The cause of each common failure of the file system, and what to do about it. */
const REMEDIES: Record<string, string> = {
  EACCES: "Permission was denied. Give your user read and write access there, or switch to the folder's owner",
  // Windows gives this one for a folder that is in use, too.
  EPERM: "It is protected or in use. Close Foundry and whatever else has it open, check your permissions",
  EBUSY: "It is in use. Close Foundry and whatever else has it open",
  EROFS: "The disk is read-only. Make it writable",
  ENOSPC: NO_ROOM,
  EDQUOT: NO_ROOM,
  ENOTDIR: IN_THE_WAY,
  EEXIST: IN_THE_WAY,
  ENOENT: "Something is missing, or a link leads nowhere. Put it back or connect its disk",
  ELOOP: "A link leads round in a circle. Mend or remove it",
  ENAMETOOLONG: "The path is too long. Use a folder with a shorter one",
  EXDEV: "It is on a disk of its own, so it cannot be moved. Mount the folder above it instead",
};

/** An error's message. For a failure of the file system, that is the path, the cause and what to do. */
export function explain(error: unknown): string {
  if (!(error instanceof Error && "path" in error)) return messageOf(error);
  const paths = "dest" in error ? [error.path, error.dest] : [error.path];
  const remedy = REMEDIES[codeOf(error)] ?? `The system said "${error.message}". Check the folder and its disk`;
  return `Stopped at ${paths.join(" -> ")} (${codeOf(error)}).\n${remedy}, then try again.`;
}

/** Runs a command. Mistyped options and what the operating system refuses are the user's to put right too. */
export async function run(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    const refused = error instanceof Error && "syscall" in error;
    if (!(error instanceof Problem || refused || codeOf(error).startsWith("ERR_PARSE_ARGS"))) throw error;
    console.error(explain(error));
    process.exitCode = 1;
  }
}
