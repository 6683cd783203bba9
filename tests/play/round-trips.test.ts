import { expect, it } from "vitest";
import { roundTrips } from "./support/round-trips.ts";

it("a command takes no more round trips than it must", async () => {
  expect(await roundTrips()).toEqual({ bareMessage: 1, rollToCard: 2, rollToClosing: 2, sixAtOnce: 3, sceneToCard: 1 });
});
