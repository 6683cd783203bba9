import { type Blanks, joined, type LangKey, t } from "../../i18n/translate";
import { keysOf } from "../../rules/core/records";
import { type Check, Trial } from "./trial";

type NameIn<Key> = Key extends `IDLE.Check.Name.${infer Name}` ? Name : never;
type CheckName = NameIn<LangKey>;

export interface Report {
  failed: boolean;
  summary: string;
  /** Plain text, to paste into a bug report. */
  text: string;
}

function titleOf(name: CheckName): string {
  return t(`IDLE.Check.Name.${name}`);
}

/** The blanks that both packages fill in on their report's first line. */
export function usualVersions(): Blanks {
  return { system: game.system.version, foundry: game.version, lang: game.i18n.lang };
}

/** The report's first lines: the versions, the browser and the active modules. */
function environmentLines(versions: string): string[] {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    versions,
    t("IDLE.Check.browser", { browser: navigator.userAgent }),
    modules.length > 0 ? t("IDLE.Check.modules", { modules: joined(modules) }) : t("IDLE.Check.noModules"),
  ];
}

export async function runChecks<Name extends CheckName>(
  checks: Record<Name, Check>,
  versions: string,
): Promise<Report> {
  const names = keysOf(checks);
  const passes: string[] = [];
  const failures: string[] = [];
  const skips: string[] = [];
  for (const name of names) {
    const { faults, notes, skipped } = await Trial.run(checks[name]);
    const check = titleOf(name);
    if (skipped) skips.push(t("IDLE.Check.skip", { check, why: skipped }));
    else if (faults.length === 0) passes.push([t("IDLE.Check.pass", { check }), ...notes].join("\n    "));
    else failures.push([t("IDLE.Check.fail", { check }), ...faults, ...notes].join("\n    "));
  }
  const failed = failures.length > 0;
  const counts = { count: failures.length, size: names.length - skips.length };
  const summary = t(failed ? "IDLE.Check.failed" : "IDLE.Check.passed", counts);
  return {
    failed,
    summary,
    text: [...environmentLines(versions), "", summary, ...failures, ...skips, ...passes].join("\n"),
  };
}
