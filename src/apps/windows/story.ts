import { runningStack } from "../../data/lookup";
import { chaptersOf } from "../../play/story";
import { t } from "../../play/words";
import type { Plan } from "../forms/form";
import { button } from "../kit/buttons";

export function story(): Plan {
  const running = runningStack();
  const title = t("IDLE.Do.story");
  if (!running) return { title, fault: t("IDLE.Refusal.noAdventure") };
  const buttons = game.user.isGM ? [button(t("IDLE.Command.note"), { errand: "note" }, { icon: "pencil" })] : [];
  // Today comes first, since that is what a table looks up.
  const chapters = chaptersOf(running.stack, running.story).toReversed();
  return { title, width: 460, view: { partial: "idle-story", buttons, chapters } };
}
