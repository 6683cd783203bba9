import { Problem } from "../problem.ts";

/** npm runs scripts in the checkout. This is where the user was when they typed a relative path. */
export const TYPED_IN: string | undefined = process.env.INIT_CWD;

/** npm keeps for itself an option typed without `--` before it, and the script would quietly use its default. */
export function refuseSwallowed(option: string): void {
  if (!process.env[`npm_config_${option.replaceAll("-", "_")}`]) return;
  const script = process.env.npm_lifecycle_event ?? "<script>";
  throw new Problem(`npm kept --${option} for itself. Put two dashes first: npm run ${script} -- --${option} …`);
}
