// The module's one sample adventure, which it ships as an adventure's file.
import { runningStack } from "../../data/day-stack/model";
import { allPrepared, runningSource } from "../../data/day-stack/prepared";
import { packagePath } from "../../data/shared/package";
import { afterOtherCopies, createCopy } from "../../files/shared/copies";
import { addFolders, readFile } from "../../files/shared/file";
import { originOf } from "../../files/shared/origins";
import { copyBeside, heldOfSample } from "../../files/shared/overlap";
import { inform, t, warn } from "../../i18n/translate";
import { startPrepared } from "../prep/starting";
import { type Button, button } from "../shared/buttons";
import { showTab } from "../shared/screen";
import { Actions } from "../shared/ui-actions";
import { TRACKER_TAB } from "./tab";

const FILE = "samples/candlewick.json";
export const SAMPLE_BANNER = packagePath("assets/banners/city.svg");

/** The name and the id of the adventure in that file. Like all of our samples, it is in English. */
const NAME = "High Water at Candlewick";
const ORIGIN = "advCandlewick000";

function loadedSample(): string | undefined {
  return allPrepared().find(({ parent }) => originOf(parent) === ORIGIN)?.parent.uuid;
}

/** Makes what the world lacks of the sample, and gives the uuid of its adventure. */
async function bringSample(): Promise<string | undefined> {
  const response = await fetch(packagePath(FILE));
  const read = readFile(await response.text());
  if (!read.ok) return undefined;
  const { contents } = read;
  addFolders(contents, () => contents.name);
  return createCopy(copyBeside(contents, heldOfSample(contents)));
}

/** Brings the sample into the world, and starts it with the players' characters unless an adventure is running. */
export async function loadCandlewick(): Promise<void> {
  if (!game.user.isGM) return warn(t("IDLE.Refusal.gmOnly"));
  return afterOtherCopies(async () => {
    const adventure = loadedSample() ?? (await bringSample().catch(console.warn));
    if (!adventure) return warn(t("IDLE.Welcome.notLoaded", { name: NAME }));
    if (runningSource()?.parent.uuid === adventure) return showTab(TRACKER_TAB);
    if (runningStack()) return inform(t("IDLE.Welcome.loadedOnly", { name: NAME }));
    await startPrepared({ adventure });
    if (runningSource()?.parent.uuid === adventure) inform(t("IDLE.Welcome.guide"));
  });
}

export function sampleButton(more: Partial<Button>): Button {
  const label = t("IDLE.Welcome.prepared", { name: NAME });
  return button(label, Actions.loadCandlewick(), { price: t("IDLE.Host.Welcome.sampleHint"), ...more });
}

/** Once it is loaded, it is listed as any prepared adventure is. */
export function sampleRows(): Button[][] {
  return loadedSample() ? [] : [[sampleButton({ img: SAMPLE_BANNER })]];
}
