import { actorAt } from "../../data/lookup";
import { inform } from "../../play/perform";
import { explain, t } from "../../play/words";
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
import { addLink, addRow, confirmRemoval, removeLink } from "../items/lists";
import { share } from "../items/sharing";
import { toggleDots } from "../kid/dots-lock";
import { dropOnKid } from "../kid/drops";
import { chooseDestination } from "../tracker/places";
import { cast, loadSample, startPrepared } from "../welcome/samples";
import { makeKids, takeTour } from "../welcome/setting-up";
import { history } from "./history";
import { plan } from "./plan";
import { story } from "./story";
import { lookAt, visit } from "./visit";

const GM_PAGES = { ...adventure, scene, visit, cast };

// prettier-ignore
const PAGES = {
  action, resist, ...kidPlay, advance, editPerk, epilogue, mature, review, takePerk, create,
  ...tests, ...money,
  ...GM_PAGES, planner, plan, story, history,
  addLink, confirmRemoval,
};

// prettier-ignore
const JOBS = {
  openSheet, toggleDots, dropOnKid, addRow, removeLink, chooseDestination, lookAt,
  loadSample, startPrepared, makeKids, takeTour, share,
  say: ({ text }: { text: string }): void => inform(text),
};

type About<Given> = Given extends object ? Given : Record<string, never>;

/** Each errand's name, and what it must be told. */
export type Errands = { [Name in keyof typeof PAGES]: About<Parameters<(typeof PAGES)[Name]>[1]> } & {
  [Name in keyof typeof JOBS]: About<Parameters<(typeof JOBS)[Name]>[0]>;
};

/** Why this user may not see a window. It is asked at every redraw, so it follows their permission. */
function secrecy(name: string, about: object): string | undefined {
  if (name in GM_PAGES && !game.user.isGM) return explain({ code: "gmOnly" });
  const subjects = ["kid", "hero", "actor"].map((key) => String(Reflect.get(about, key)));
  const who = subjects.find((uuid) => actorAt(uuid)?.testUserPermission(game.user, "OBSERVER") === false);
  return who && explain({ code: "notYours", who });
}

export async function run(name: string, about: object, opener?: Element): Promise<void> {
  const page: Page<object> | undefined = Reflect.get(PAGES, name);
  const job: ((given: object, from?: Element) => unknown) | undefined = Reflect.get(JOBS, name);
  const guarded: Page<object> = (form) => {
    const fault = secrecy(name, about);
    return fault || !page ? { title: t("IDLE.Notice.private"), fault } : page(form, about);
  };
  if (page) await Panel.open(name, guarded, about, opener);
  else if (job) await job(about, opener);
  else throw new Error(`Idle Hours has no window named "${name}"`);
}
