import { runningStack } from "../../data/lookup";
import { SYSTEM, systemPath } from "../../data/system";
import { decidingGm } from "../../play/chair";
import { gmIds } from "../../play/post";
import { inert, t } from "../../play/words";
import { button } from "../kit/buttons";
import { showTab } from "../kit/sidebar";
import { sampleButton } from "../tracker/board";

export const BANNER = systemPath("assets/ui/welcome.svg");
const RULES = `Compendium.${SYSTEM}.rules.JournalEntry.rulesHowToPlay00`;

export function welcomeContext(): Record<string, unknown> {
  return {
    banner: BANNER,
    buttons: [
      sampleButton("summer", runningStack() ? undefined : "primary"),
      button(t("IDLE.Welcome.kids.name"), { errand: "makeKids" }, { price: t("IDLE.Welcome.kids.hint") }),
      button(t("IDLE.Welcome.tour.name"), { errand: "takeTour" }, { price: t("IDLE.Welcome.tour.hint") }),
    ],
    rules: button(t("IDLE.Welcome.rules"), { errand: "openSheet", about: { uuid: RULES } }, { look: "quiet" }),
  };
}

/** Once for each world, to its GMs. */
export async function welcome(): Promise<void> {
  if (!decidingGm()?.isSelf || game.settings.get(SYSTEM, "welcomed")) return;
  // The tab turns at once. Once the card has been saved, the GM may be busy in another.
  await Promise.all([showTab("chat"), game.settings.set(SYSTEM, "welcomed", true)]);
  await ChatMessage.implementation.create({
    type: "welcome",
    content: `<p>${inert(t("IDLE.Welcome.title"))}</p>`,
    speaker: { alias: game.system.title },
    whisper: gmIds(),
  });
}
