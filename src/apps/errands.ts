import { chooseDestination } from "./tracker/places";
import { Panel, type Page } from "./forms/panel";
import { action, resist } from "./forms/rolls";
import { toggleDots } from "./kid/dots-lock";
import type * as Later from "./later";

async function openSheet({ uuid }: { uuid: string }): Promise<void> {
  const found = await fromUuid(uuid);
  const sheet = found && "sheet" in found ? found.sheet : null;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

// What every evening needs is loaded at start. The rest is in `later`, and comes with its first click.
const PAGES = { action, resist };
const JOBS = { openSheet, chooseDestination, toggleDots };

type Pages = typeof PAGES & typeof Later.PAGES;
type Jobs = typeof JOBS & typeof Later.JOBS;
type About<Given> = Given extends object ? Given : Record<string, never>;
type Abouts = { [Name in keyof Pages]: About<Parameters<Pages[Name]>[1]> } & {
  [Name in keyof Jobs]: About<Parameters<Jobs[Name]>[0]>;
};

/** Something that a control does besides a command: it opens a window, or runs a job. */
export type Errand = { [Name in keyof Abouts]: { errand: Name; about?: Abouts[Name] } }[keyof Abouts];

export async function runErrand({ errand, about = {} }: Errand): Promise<void> {
  const now = Object.hasOwn(PAGES, errand) || Object.hasOwn(JOBS, errand);
  const { PAGES: pages, JOBS: jobs } = now ? { PAGES, JOBS } : await import("./later");
  // `Errand` has paired each name with its own `about`, which these lookups cannot carry over.
  const page = (pages as Record<string, Page<object> | undefined>)[errand];
  const job = (jobs as Record<string, ((about: object) => unknown) | undefined>)[errand];
  if (page) await Panel.open(errand, page, about);
  else if (job) await job(about);
  else throw new Error(`Idle Hours has no window named "${errand}"`);
}
