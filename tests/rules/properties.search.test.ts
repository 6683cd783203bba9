import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Command } from "../../src/rules/core/rulebook";
import { type Clock, seatOf } from "../../src/rules/day-stack/stack";
import { planAhead, sceneOf } from "../../src/rules/day-stack/plan";
import { SCENE_KINDS } from "../../src/rules/core/slots";
import { decide, type Decision, rehearse } from "../../src/rules/core/decide";
import { planForecast } from "../../src/rules/day-stack/plan";
import { isAwaited } from "../../src/rules/kid/groups";
import { capacity, isGrownUp, isOutOfPlay, type Kid } from "../../src/rules/kid/kid";
import { CHOICES } from "../../src/rules/idle-hours";
import { GM, type State } from "../../src/rules/core/state";
import { frozen, playerOf } from "./support/game";
import { anyCommand, busyTable, COMMAND_TYPES, corner, spoiltCommand } from "./support/random-commands";

const player = playerOf("ada", "rook", "gang");
const options = fc.record({
  actionSet: fc.constantFrom(...CHOICES.actionSet),
  chore: fc.constantFrom(...CHOICES.chore),
  growingUp: fc.constantFrom(...CHOICES.growingUp),
  kidFatigue: fc.constantFrom(...CHOICES.kidFatigue),
  kidNight: fc.constantFrom(...CHOICES.kidNight),
  curfew: fc.constantFrom(...CHOICES.curfew),
  remember: fc.constantFrom(...CHOICES.remember),
  fullNight: fc.constantFrom(...CHOICES.fullNight),
  midnight: fc.integer({ min: 2, max: 8 }),
});

interface Played {
  before: State;
  command: Command;
  gm: boolean;
  decision: Decision;
}

/** Plays seeded evenings of commands on frozen state, so that any write to it throws. */
function evenings(commands: fc.Arbitrary<object>, check: (played: Played) => void) {
  const faces = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 2, maxLength: 2 });
  const turns = fc.array(fc.tuple(commands, fc.boolean(), faces), { maxLength: 80, size: "max" });
  const evening = fc.property(options, corner, turns, (chosen, ben, all) => {
    let before = busyTable(chosen, ben);
    for (const [fields, gm, shown] of all) {
      const command = frozen(fields) as Command; // `decide` checks its shape.
      const thrown = ({ count }: { count: number }) => Array.from({ length: count }, (_, die) => shown[die % 2]!);
      const decision = rehearse(RULEBOOK, frozen(before), command, gm ? GM : player, thrown);
      check({ before, command, gm, decision });
      if (decision.ok) before = decision.state;
    }
  });
  fc.assert(evening, { seed: 1, numRuns: 300 });
}

function numbersIn(data: unknown): number[] {
  if (typeof data === "number") return [data];
  if (typeof data !== "object" || !data) return [];
  // A test's modifier is whole too, but has a sign.
  return Object.entries(data).flatMap(([key, each]) => numbersIn(each).map(key === "modifier" ? Math.abs : Number));
}

function brokenBounds({ kids, heroes, gangs, adventure, summer, options: { midnight } }: State) {
  const slots = (kid: Kid, level: number) => kid.harm.filter((harm) => harm.level === level).length;
  const bounds = [
    ...Object.values(kids).map((kid) => ({
      counts: numbersIn(kid).every((count) => Number.isInteger(count) && count >= 0),
      idle: kid.idle <= capacity(kid),
      midnight: kid.midnight <= midnight,
      owed: kid.owed > 0 === (kid.question === "call"),
      curfewOwed: (kid.curfewOwed ?? 0) <= kid.owed,
      question: !kid.question || (kid.question === "call") === (kid.where !== "home"),
      maturities: kid.maturities.length <= 4 && (!isGrownUp(kid) || kid.cares === 0),
      clocks: kid.growing < 6 && kid.healing < 4 && kid.projects.every(({ ticks, size }) => ticks <= size),
      dots: Math.max(...Object.values(kid.dots)) <= 4,
      harm: slots(kid, 1) <= 2 && slots(kid, 2) <= 2 && slots(kid, 3) <= 1,
      nextHours: kid.nextHours <= 2,
      downtime: kid.downtime.length <= 2,
    })),
    ...Object.values(heroes).map((hero) => ({
      counts: numbersIn({ ...hero, challenges: [] }).every((count) => Number.isInteger(count) && count >= 0),
      stamina: hero.wounds + hero.drained <= hero.stamina,
    })),
    ...Object.values(gangs).map((gang) => ({
      counts: numbersIn(gang).every((count) => Number.isInteger(count) && count >= 0),
      clocks: gang.projects.every(({ ticks, size }) => ticks <= size),
      bonds: gang.bonds.every(
        ({ between, strain }) => strain <= 3 && between.every((who) => gang.members.includes(who)),
      ),
    })),
    {
      counts: numbersIn(summer).every((count) => Number.isInteger(count) && count >= 0),
      clocks: summer?.clocks.every(({ ticks, size }) => ticks <= size) ?? true,
    },
    {
      counts: numbersIn({ ...adventure, pins: adventure?.pins.map(({ at }) => at) }).every(
        (count) => Number.isInteger(count) && count >= 0,
      ),
      chips: (adventure?.stack.chips.length ?? 0) <= 12,
      clocks: adventure?.clocks.every(({ ticks, size }) => ticks <= size) ?? true,
    },
  ];
  return bounds.flatMap((each) => Object.entries(each).flatMap(([name, holds]) => (holds ? [] : [name])));
}

/** A group action closes, and its leader pays, when the last kid that it waits for goes home. */
function desertsGroup({ kids: before }: State, { kids: after }: State) {
  const isAwaitedByBen = before.ben!.groups.some((group) => isAwaited(group, "ada"));
  return isAwaitedByBen && !isOutOfPlay(before.ada!) && isOutOfPlay(after.ada!);
}

/** What a player's command may change on a kid or hero who is someone else's. */
function mayChange(before: State, command: Command, after: State): string[] {
  const cost = ["idle", "midnight", "where", "question", "owed", "curfewOwed", "helping", "escorted"];
  if (desertsGroup(before, after)) return [...cost, "groups", ...mayChange(before, command, before)];
  if (command.type === "givePerk") return ["perks"];
  if (command.type === "protect") return ["consequences", "aftermaths"];
  if (command.type === "walkHome") return ["escorted"];
  if (command.type === "answerTest") return ["challenges"];
  if (command.type === "sitOut") return command.leader === "ben" ? [...cost, "groups"] : [];
  if (command.type !== "action") return [];
  return [
    ...(command.helper === "ben" && before.kids.ben!.helping === "ada" ? [...cost, "cares"] : []),
    ...(command.leader === "ben" ? [...cost, "groups"] : []),
    ...(command.setsUp === "ben" ? ["setUp"] : []),
  ];
}

/** A cost that teamwork puts on a friend may use up an ability of theirs that lessens it. */
function unused(kid: Kid, { type }: Command): Kid {
  if (type !== "action" && type !== "sitOut") return kid;
  const lessens = ({ bends }: Kid["perks"][number]) => bends === "help" || bends === "lead";
  return { ...kid, perks: kid.perks.map((perk) => (lessens(perk) ? { ...perk, usedOn: 0 } : perk)) };
}

function changed(before: object, after: object) {
  const was = new Map(Object.entries(before));
  return Object.entries(after).flatMap(([name, now]) =>
    JSON.stringify(was.get(name)) === JSON.stringify(now) ? [] : name,
  );
}

describe("over random commands of every type", () => {
  it("tracks stay in bounds, and the state given is never written to", () => {
    const accepted = new Set<string>();
    evenings(anyCommand, ({ command, decision }) => {
      if (!decision.ok) return;
      accepted.add(command.type);
      expect(brokenBounds(decision.state)).toEqual([]);
    });
    expect(COMMAND_TYPES.filter((type) => !accepted.has(type))).toEqual([]);
  });

  it("junk never throws or breaks a bound, and a refusal carries no state or events", () => {
    evenings(fc.oneof(anyCommand, spoiltCommand), ({ decision }) => {
      if (decision.ok) expect(brokenBounds(decision.state)).toEqual([]);
      else expect(Object.keys(decision)).toEqual(["ok", "refusal"]);
    });
  });

  it("a player reaches other people's kids and heroes only as teamwork allows, and never the stack", () => {
    evenings(anyCommand, ({ before, command, gm, decision }) => {
      if (gm || !decision.ok) return;
      // What follows is the GM's own doing, if they have set an event on a clock that the players may tick.
      const { state } = decision;
      const cameAt = ({ adventure }: State, pin: string) => adventure!.fates?.find(({ id }) => id === pin)?.cameAt;
      const setsOff = ({ id, onClock }) =>
        cameAt(before, id) !== cameAt(state, id) &&
        before.adventure!.clocks.some((clock) => clock.id === onClock && clock.shared && !clock.hidden);
      if (/^(tick|set)Clock$/.test(command.type) && before.adventure?.pins.some(setsOff)) return;
      const theirs = [
        ...changed(unused(before.kids.ben!, command), unused(state.kids.ben!, command)),
        ...changed(before.heroes.vex!, state.heroes.vex!),
      ];
      const allowed = mayChange(before, command, state);
      expect(theirs.filter((field) => !allowed.includes(field))).toEqual([]);

      // Their own kid's counters answer to a perk, and to going back out after a critical.
      const own = ["usePerk", "answerCritical", "action"].includes(command.type);
      const board = (of: State) => {
        const members = of.adventure?.stack.members.filter((member) => !own || member !== seatOf(of, "ada"));
        const plan = /^(pencil|rubOut)/.test(command.type) ? [] : of.adventure?.plan;
        // Rubbing a scene out takes its votes too. Otherwise only their own are theirs to change.
        const isTheirs = ({ member }) => /^(pencil|rubOut)$/.test(command.type) || ["ada", "rook"].includes(member);
        const votes = of.adventure?.votes?.filter((vote) => !isTheirs(vote));
        // They may dismiss a test that their own character was asked for.
        const asked = of.adventure?.asked?.filter(
          ({ who }) => command.type !== "dismissTest" || !["ada", "rook"].includes(who),
        );
        // They may tick a shared clock, or the one that the GM named in their own kid's consequence.
        const taken =
          command.type === "takeConsequence" &&
          before.kids.ada!.consequences!.find(({ id }) => id === command.consequence);
        const mayTick = ({ id, shared, hidden }: Clock) =>
          taken
            ? taken.kind === "clock" && taken.clock === id
            : /^(tick|set)Clock$/.test(command.type) && shared && !hidden;
        const clocks = (all: Clock[] = []) => all.map((clock) => (mayTick(clock) ? { ...clock, ticks: 0 } : clock));
        // Their own characters' work, its dice and their purchases are recorded with the adventure.
        const isOthers = (key: string) => !/^(work|buy)$/.test(command.type) || !/\b(ada|rook)\b/.test(key);
        return [
          {
            ...of.adventure,
            worked: of.adventure?.worked?.filter(({ id }) => isOthers(id)),
            sales: of.adventure?.sales?.filter(({ id }) => isOthers(id)),
            kept: Object.entries(of.adventure?.kept ?? {}).filter(([key]) => isOthers(key)),
            plan,
            votes,
            asked,
            clocks: clocks(of.adventure?.clocks),
            stack: { ...of.adventure?.stack, members },
          },
          { ...of.summer, clocks: clocks(of.summer?.clocks) },
        ];
      };
      expect(board(state)).toEqual(board(before));
    });
  });
});

describe("the pencilled plan", () => {
  const step = fc.record({ kind: fc.constantFrom(...SCENE_KINDS), place: fc.constantFrom("", "inn") });

  it("plays as it was forecast, though the forecast is read afresh after each scene", () => {
    let played = 0;
    const property = fc.property(
      options,
      // That one corner has no adventure to plan in.
      corner.filter(({ goodbyeDue }) => !goodbyeDue),
      fc.array(step, { maxLength: 14, size: "max" }),
      (chosen, ben, scenes) => {
        let state = decide(RULEBOOK, busyTable(chosen, ben), { type: "pencil", scenes }).state;
        const { steps, after } = planForecast(RULEBOOK, state, planAhead(state.adventure));
        for (const { events, refusal } of steps) {
          // This is the command on the GM's button.
          const decision = decide(RULEBOOK, state, sceneOf(planAhead(state.adventure)[0]));
          expect(decision).toMatchObject(refusal ? { refusal } : { events });
          if (refusal) break;
          state = decision.state;
          played += 1;
        }
        expect(state).toEqual(after);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
    expect(played).toBeGreaterThan(1000);
  });
});
