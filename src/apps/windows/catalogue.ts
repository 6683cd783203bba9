import * as adventure from "../forms/adventure";
import { create } from "../forms/creation";
import { advance, editPerk, epilogue, mature, review, takePerk } from "../forms/kid-growth";
import * as kidPlay from "../forms/kid-play";
import * as money from "../forms/money";
import { type Page, Panel } from "../forms/panel";
import { planner } from "../forms/planner";
import { action, resist } from "../forms/rolls";
import { scene } from "../forms/scene";
import * as tests from "../forms/tests";
import { openSheet } from "../items/library";
import { addLink, addRow, confirmRemoval, removeRow } from "../items/lists";
import { toggleDots } from "../kid/dots-lock";
import { dropOnKid } from "../kid/drops";
import { chooseDestination } from "../tracker/places";
import { loadSample, startPrepared } from "../welcome/samples";
import { makeKids, takeTour } from "../welcome/setting-up";
import { history } from "./history";
import { plan } from "./plan";
import { story } from "./story";
import { lookAt, visit } from "./visit";

// prettier-ignore
const PAGES = {
  action, resist, ...kidPlay, advance, editPerk, epilogue, mature, review, takePerk, create,
  ...tests, ...money,
  ...adventure, scene, planner, plan, visit, story, history,
  addLink, confirmRemoval,
};

// prettier-ignore
const JOBS = {
  openSheet, toggleDots, dropOnKid, addRow, removeRow, chooseDestination, lookAt,
  loadSample, startPrepared, makeKids, takeTour,
};

type About<Given> = Given extends object ? Given : Record<string, never>;

/** Each errand's name, and what it must be told. */
export type Errands = { [Name in keyof typeof PAGES]: About<Parameters<(typeof PAGES)[Name]>[1]> } & {
  [Name in keyof typeof JOBS]: About<Parameters<(typeof JOBS)[Name]>[0]>;
};

export async function run(name: string, about: object): Promise<void> {
  const page: Page<object> | undefined = Reflect.get(PAGES, name);
  const job: ((given: object) => unknown) | undefined = Reflect.get(JOBS, name);
  if (page) await Panel.open(name, page, about);
  else if (job) await job(about);
  else throw new Error(`Idle Hours has no window named "${name}"`);
}
