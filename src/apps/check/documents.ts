import { defaultImage, SYSTEM } from "../../data/system";
import { marked, markOn } from "../../play/marks";
import { newHero } from "../../rules/hero/hero";
import { newKid } from "../../rules/kid/kid";
import { adventureFor, savedIn, scratchActor, scratchCombat } from "./scratch";
import type { Trial } from "./trial";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "idle-hours.scratch": Record<string, number>;
  }
}

export async function newActors(trial: Trial): Promise<void> {
  const [kid, hero] = [await scratchActor(trial, "kid"), await scratchActor(trial, "hero")];
  trial.expect("kid.system.state", savedIn(kid, "state"), newKid());
  trial.expect("hero.system.state", savedIn(hero, "state"), newHero());
  trial.expect("kid.img", kid.img, defaultImage("kid"));
  trial.expect("kid.prototypeToken.actorLink", kid.prototypeToken.actorLink);
  trial.expect("kid.system.left", Object.keys(foundry.utils.getProperty(kid, "system.left") ?? {}), ["value", "max"]);
}

export async function updates(trial: Trial): Promise<void> {
  const kid = await scratchActor(trial, "kid");
  const marks: unknown[] = [];
  const hook = Hooks.on(
    "updateActor",
    (actor, _changes, options) => actor.id === kid.id && marks.push(markOn(options)),
  );
  trial.afterwards(() => Hooks.off("updateActor", hook));
  const write = (state: object): Promise<unknown> =>
    Actor.implementation.updateDocuments([{ _id: kid.id, system: { state } }], {
      render: false,
      ...marked({ more: false }),
    });
  const harm = ["a", "b"].map((id) => ({ id, level: 1, name: id }));
  await write({ idle: 2, harm, setUp: "effect" });
  await write({ harm: harm.slice(1), setUp: null });
  trial.expect("kid.system.state", savedIn(kid, "state"), { ...newKid(), idle: 2, harm: harm.slice(1) });
  trial.expect("updateActor options", marks, [{ more: false }, { more: false }]);
}

export async function adventure(trial: Trial): Promise<void> {
  const begun = adventureFor(trial, []);
  const combat = await scratchCombat(trial, begun);
  trial.expect("combat.system.stack", savedIn(combat, "stack"), begun.stack);
  const write = (system: object): Promise<unknown> => combat.update({ system }, { render: false });
  await write({ kept: { first: 1 }, story: { 1: "[]" } });
  await write({ kept: { second: { text: "", uuid: "" } }, story: {}, stack: { next: 2 } });
  trial.expect("combat.system.kept", savedIn(combat, "kept"), { first: 1, second: { text: "", uuid: "" } });
  trial.expect("combat.system.story", savedIn(combat, "story"), { 1: "[]" });
  trial.expect("combat.system.stack", savedIn(combat, "stack"), { ...begun.stack, next: 2 });
  await combat.update({ round: 1 });
  trial.expect("combat.round, turn, scene", [combat.round, combat.turn, combat.scene?.id ?? null], [0, null, null]);
  trial.expect("combat._stats.createdTime", typeof combat._stats.createdTime, "number");
}

export async function story(trial: Trial): Promise<void> {
  const { name } = trial;
  const content = "<blockquote><p>1</p></blockquote>";
  const entry = await trial.make<JournalEntry.Implementation>(game.journal, (_id, options) =>
    JournalEntry.implementation.create({ _id, name, pages: [{ name, type: "text", text: { content } }] }, options),
  );
  trial.expect("journal page", entry.pages.contents[0]?.text.content, content);
}

/** The ledger's own settings are left alone: this one stands in for them. */
export async function settings(trial: Trial): Promise<void> {
  const heard: unknown[] = [];
  const onChange = (value: unknown): void => void heard.push(value);
  game.settings.register(SYSTEM, "scratch", { scope: "world", config: false, type: Object, default: {}, onChange });
  // The types do not tell the world's store, a collection, from the browser's.
  const all = game.settings.storage.get("world") as Iterable<Setting.Implementation>;
  const stored = (): Setting.Implementation | undefined => [...all].find(({ key }) => key === `${SYSTEM}.scratch`);
  trial.remove({ get: stored }, `${SYSTEM}.scratch`);
  await game.settings.set(SYSTEM, "scratch", { first: 1 });
  await game.settings.set(SYSTEM, "scratch", { second: 2 });
  trial.expect("game.settings.get", game.settings.get(SYSTEM, "scratch"), { second: 2 });
  trial.expect("onChange", heard, [{ first: 1 }, { second: 2 }]);
}
