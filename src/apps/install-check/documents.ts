import { marked, markOn } from "../../commands/marks";
import { writesFor } from "../../commands/write";
import { characterOperations } from "../../data/character/store";
import { perksOn } from "../../data/kid/copies";
import { FACES } from "../../data/kid/faces";
import { newEntry } from "../../data/place/model";
import { deletion } from "../../data/shared/generation";
import { worldSettings } from "../../data/shared/lookup";
import { defaultImage, PACKAGE } from "../../data/shared/package";
import { newHero } from "../../rules/hero/hero";
import { newKid } from "../../rules/kid/kid";
import { ENTRIES } from "../place/editing";
import { addRow } from "../shared/rows";
import { SAMPLE_PERK } from "./sample-events";
import { adventureFor, scratchActor, scratchCombat, scratchItem, storedIn } from "./scratch";
import type { Trial } from "./trial";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "idle-hours.scratch": Record<string, number>;
  }
}

export async function newActors(trial: Trial): Promise<void> {
  const [kid, hero] = [await scratchActor(trial, "kid"), await scratchActor(trial, "hero")];
  trial.expect("kid.system.state", storedIn(kid, "state"), newKid());
  trial.expect("hero.system.state", Object.assign({ perks: [] }, storedIn(hero, "state")), newHero());
  trial.expect("hero.img", hero.img, defaultImage("hero"));
  trial.expect("kid.img", FACES.includes(kid.img ?? ""));
  trial.expect("kid.prototypeToken.texture.src", kid.prototypeToken.texture.src, kid.img);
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
    Actor.implementation.updateDocuments([{ _id: kid.id, system: { state } }], marked({ dice: [] }));
  const harm = ["a", "b"].map((id) => ({ id, level: 1, name: id }));
  await write({ idle: 2, harm, setUp: "effect" });
  await write({ harm: harm.slice(1), setUp: null });
  trial.expect("kid.system.state", storedIn(kid, "state"), { ...newKid(), idle: 2, harm: harm.slice(1) });
  trial.expect("updateActor options", marks, [{ dice: [] }, { dice: [] }]);
}

/** As a command writes a character's gear, and a sheet a place's entries. */
export async function items(trial: Trial): Promise<void> {
  const kid = await scratchActor(trial, "kid");
  const had = [SAMPLE_PERK];
  await Promise.all(writesFor(characterOperations(kid.uuid, {}, { perks: had })).map((write) => write()));
  trial.expect(
    "embedded item",
    perksOn(kid).map(({ perk }) => perk),
    had,
  );
  await Promise.all(writesFor(characterOperations(kid.uuid, { perks: had }, {})).map((write) => write()));
  trial.expect("embedded item, deleted", kid.items.size, 0);

  const place = await scratchItem(trial, "location");
  const keys = (): string[] => Object.keys(storedIn(place, "entries") ?? {});
  await Promise.all([addRow(place, ENTRIES, newEntry()), addRow(place, ENTRIES, newEntry())]);
  const [first = "", ...rest] = keys();
  await place.update(deletion(ENTRIES, first));
  trial.expect("TypedObjectField", [keys(), rest.length], [rest, 1]);
}

export async function adventure(trial: Trial): Promise<void> {
  const begun = adventureFor(trial, []);
  const combat = await scratchCombat(trial, begun);
  trial.expect("combat.system.stack", storedIn(combat, "stack"), begun.stack);
  const write = (system: object): Promise<unknown> => combat.update({ system }, { render: false });
  await write({ kept: { first: 1 }, story: { 1: "[]" } });
  await write({ kept: { second: { text: "", uuid: "" } }, story: {}, stack: { next: 2 } });
  trial.expect("combat.system.kept", storedIn(combat, "kept"), { first: 1, second: { text: "", uuid: "" } });
  trial.expect("combat.system.story", storedIn(combat, "story"), { 1: "[]" });
  trial.expect("combat.system.stack", storedIn(combat, "stack"), { ...begun.stack, next: 2 });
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

/** The history's own settings are left alone: this one stands in for them. */
export async function settings(trial: Trial): Promise<void> {
  const heard: unknown[] = [];
  const onChange = (value: unknown): void => void heard.push(value);
  game.settings.register(PACKAGE, "scratch", { scope: "world", config: false, type: Object, default: {}, onChange });
  trial.remove({ get: () => worldSettings("scratch")[0] }, `${PACKAGE}.scratch`);
  await game.settings.set(PACKAGE, "scratch", { first: 1 });
  await game.settings.set(PACKAGE, "scratch", { second: 2 });
  trial.expect("game.settings.get", game.settings.get(PACKAGE, "scratch"), { second: 2 });
  trial.expect("onChange", heard, [{ first: 1 }, { second: 2 }]);
}
