// Playing real commands, which both packages' checks do.
import { Commands } from "../../commands/builders";
import { explain } from "../../commands/explain";
import { ping, PONG } from "../../commands/ping";
import type { AnyCommand } from "../../commands/request";
import { runningStack } from "../../data/day-stack/model";
import { TRIAL_SOURCE } from "../../data/day-stack/trial";
import { t } from "../../i18n/translate";
import type { Command } from "../../rules/core/rulebook";
import { performTrial, takeBackTrials } from "./leftovers";
import type { Trial } from "./trial";

/** Why no trial adventure can be played just now, if it cannot. */
export function obstacleToPlay(): string | undefined {
  return runningStack() ? t("IDLE.Check.midAdventure") : undefined;
}

/** Gives the command's id. It never plays in an adventure that another GM has started meanwhile. */
export async function play(command: AnyCommand): Promise<string> {
  const running = runningStack()?.stack;
  if (running && running.source !== TRIAL_SOURCE) throw new Error(t("IDLE.Check.midAdventure"));
  const result = await performTrial(command);
  if (!result.ok) throw new Error(`${command.type}: ${explain(result.refusal)}`);
  return result.id;
}

/** Starts an adventure, of which nothing is left afterwards. */
export async function startTrial(trial: Trial, terms: Omit<Command<"start">, "type" | "name">): Promise<void> {
  trial.afterwards(async () => {
    const [left] = await takeBackTrials();
    if (left) throw new Error(t("IDLE.Check.leftBehind", { name: trial.name, id: left.id ?? "" }));
  });
  // With no prepared adventure as its source, a player who arrives meanwhile is not given one of its kids.
  await play(Commands.start({ ...terms, name: trial.name, source: TRIAL_SOURCE, folder: "", known: [] }));
}

/** Each player who is online sends a command that changes nothing, and says how it was answered. */
export async function relay(trial: Trial): Promise<void> {
  const online = game.users.players.filter(({ active }) => active);
  if (online.length === 0) return trial.skip(t("IDLE.Check.noPlayers"));
  await Promise.all(online.map(async (player) => trial.expect(player.name, await ping(player), PONG)));
}
