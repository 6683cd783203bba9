import { joined, t } from "../../i18n/translate";
import { cards, savedCard, visibility } from "./chat";
import { adventure, items, newActors, settings, story, updates } from "./documents";
import { pictures } from "./pictures";
import { playThrough, relay } from "./play-through";
import { compendiums, dice, registration, tables, texts } from "./services";
import { type Check, Trial } from "./trial";
import { dialog, editing, sheets, tooltips, tracker } from "./windows";

// docs/foundry.md says which of Foundry's behaviours each of these covers.
// prettier-ignore
const CHECKS = {
  registration, texts, newActors, updates, items, adventure, story, settings, dice, tables, visibility, savedCard, cards,
  sheets, editing, dialog, tracker, tooltips, compendiums, pictures, playThrough, relay,
} satisfies Record<string, Check>;

export interface Report {
  failed: boolean;
  summary: string;
  /** Plain text, to paste into a bug report. */
  text: string;
}

function surroundings(): string[] {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    t("IDLE.Check.versions", { system: game.system.version, foundry: game.version, lang: game.i18n.lang }),
    t("IDLE.Check.browser", { browser: navigator.userAgent }),
    modules.length > 0 ? t("IDLE.Check.modules", { modules: joined(modules) }) : t("IDLE.Check.noModules"),
  ];
}

export async function runChecks(): Promise<Report> {
  // `Object.keys` forgets which keys there are.
  const names = Object.keys(CHECKS) as (keyof typeof CHECKS)[];
  const passes: string[] = [];
  const failures: string[] = [];
  const skips: string[] = [];
  for (const name of names) {
    const { faults, skipped } = await Trial.run(CHECKS[name]);
    const check = t(`IDLE.Check.Name.${name}`);
    if (skipped) skips.push(t("IDLE.Check.skip", { check, why: skipped }));
    else if (faults.length === 0) passes.push(t("IDLE.Check.pass", { check }));
    else failures.push([t("IDLE.Check.fail", { check }), ...faults].join("\n    "));
  }
  const failed = failures.length > 0;
  const counts = { count: failures.length, size: names.length - skips.length };
  const summary = t(failed ? "IDLE.Check.failed" : "IDLE.Check.passed", counts);
  return { failed, summary, text: [...surroundings(), "", summary, ...failures, ...skips, ...passes].join("\n") };
}
