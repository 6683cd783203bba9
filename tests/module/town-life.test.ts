import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { built, guestIn } from "./support.ts";

it.each(["host", "fighting"] as const)(
  "in %s, what is made can be undone, and who was met is remembered",
  async (host) => {
    const { gm } = await guestIn(host);
    const named = (table, name) => Object.entries(gm.api.state()[table]).find(([, each]) => each.name === name)?.[0];
    await gm.play("start", { name: "Kite" });
    await gm.play("makePlace", { name: "Shed" });
    const place = named("places", "Shed");
    const img = "modules/day-stack/assets/faces/1.svg";
    await gm.play("makePerson", { name: "Tom", place });
    await gm.play("undo");
    expect(named("people", "Tom")).toBeUndefined();

    await gm.play("makePerson", { name: "Tom", place, manner: "Hums", img });
    const person = named("people", "Tom");
    expect((await gm.send("makePerson", { name: "tom", place })).refusal.code).toBe("nameTaken");
    const saved = gm.global.fromUuidSync(person);
    expect([saved.img ?? saved.flags["day-stack"].img, existsSync(join(built, "assets/faces/1.svg"))]).toEqual([
      img,
      true,
    ]);
    await gm.play("reveal", { place, names: ["Tom"], people: [person] });
    // A journal entry holds the GM's notes, so it is never shown.
    expect(saved.ownership.default).toBe(host === "host" ? 0 : 1);
    await gm.play("regard", { person, stance: "rival" });
    await gm.play("end");
    await gm.play("start", { name: "Raft" });
    await gm.play("regard", { person, stance: "friend" });
    await gm.play("undo");
    expect(gm.api.state().people[person]).toMatchObject({ metIn: "Kite", stance: "rival" });
  },
);

it("in any system, an actor who is revealed has been met, and is neither written on nor shown", async () => {
  const { gm, seat, actors, clock } = await guestIn("host");
  const player = await seat("player1");
  const mule = await gm.make({ name: "Mule", type: "beast" });
  const ferryman = await gm.make({ name: "Ferryman", type: "wayfarer" });
  const before = actors();
  const metIn = () => [mule, ferryman].map(({ uuid }) => player.api.state().people[uuid]?.metIn ?? null);
  const [place] = (await gm.settled(gm.api.importPlaces("The Hen\nBeds 3 gp."))).places;
  await gm.play("start", { name: "Kite" });
  await gm.play("reveal", { place, people: [mule] });
  await gm.play("undo");
  expect(metIn()).toEqual([null, null]);

  await gm.play("reveal", { place, people: [ferryman] });
  await gm.play("end");
  await gm.play("start", { name: "Raft" });
  await gm.play("reveal", { place, people: [mule, ferryman] });
  await gm.play("regard", { person: mule, stance: "rival", thinks: "<Carrots>" });
  await gm.play("regard", { person: mule, stance: "friend" });
  await gm.play("undo");
  expect([metIn(), gm.api.state().people[mule.uuid].stance, actors()]).toEqual([["Raft", "Kite"], "rival", before]);
  expect(Object.keys(gm.api.state().people)).toContain(ferryman.uuid);

  await clock.pass(2000);
  const [page] = gm.game.journal.getName("Day Stack people met").pages;
  expect(page.text.content).toMatch(/Met in Raft.*Rival.*&lt;Carrots/);
});
