// An event's traits decide what its sender must agree to, and who gets to see it. A slip in one of the tables would be silent.
import { RULEBOOK } from "../../src/rules/idle-hours.ts";
import { describe, expect, it } from "vitest";
import { quoteOf, traitsIn } from "../../src/rules/core/events.ts";
import { STACK_EVENTS } from "../../src/rules/day-stack/events.ts";
import { GANG_EVENTS } from "../../src/rules/gang/events.ts";
import { HERO_EVENTS } from "../../src/rules/hero/events.ts";
import { HOST_EVENTS } from "../../src/rules/host/rules.ts";
import { KID_EVENTS } from "../../src/rules/kid/events.ts";
import { dots, Game } from "./support/game.ts";

const ALL = Object.entries({ ...STACK_EVENTS, ...KID_EVENTS, ...HERO_EVENTS, ...GANG_EVENTS, ...HOST_EVENTS });
const having = (test: (traits) => unknown) => ALL.flatMap(([type, traits]) => (test(traits) ? type : [])).toSorted();
const sorted = (types: string) => types.trim().split(/\s+/).toSorted();

describe("consent", () => {
  it("is asked for whatever takes Hours, money or Stamina, takes a kid home or moves the clock", () => {
    expect(having(({ quoted }) => quoted)).toEqual(
      sorted(`travelled ate paid borrowed repaid bought chippedIn hired cost careInstead called midnight fetched drained
        timeOn timeBack daysUnplayed`),
    );
  });

  it("does not cover what a group action brings after this roll", () => {
    expect(having(({ shared }) => shared)).toEqual(["group"]);
    const game = new Game({ ada: { dots: dots({ hunt: 1 }) } }).with(["ada", "ben"]);
    game.play("startGroup", { kid: "ada", action: "hunt", friends: ["ben"] });
    game.play("sitOut", { kid: "ben", leader: "ada" });
    game.play("action", { kid: "ada", action: "hunt", leader: "ada", pushEffect: true }, [1]);
    expect(game.ada.idle).toBe(3);
    expect(JSON.parse(quoteOf(RULEBOOK, game.events))).toEqual([
      { type: "cost", who: "ada", hours: 2, reason: "push" },
    ]);
  });
});

describe("secrecy", () => {
  it("keeps these for the GM", () => {
    expect(having(({ tone }) => tone === "secret")).toEqual(
      sorted(`stoppedUnseen secretPin overdue tickedUnseen unseenClockLeft switchedOn switchedOff mayBeClosed madeKnown placesRead
        placeMade personMade placeBrought personBrought personLeft regarded stayedTrue
        eventCame calledOff effectLost`),
    );
  });

  it("keeps every secret out of the story and the public hooks", () => {
    expect(having(({ tone, inStory, hook }) => tone === "secret" && (inStory || hook))).toEqual([]);
  });

  it("lets a scene's price, which players see, hold no news", () => {
    expect(having(({ priced }) => priced)).toEqual(
      sorted(`scene travelled missed creditEarned creditSpent fatigue ate slept noLodging noMeans fullNight roughNight paid mayBeClosed
        cost called midnight idleCleared fetched gotHome drained recovered fullUp collapsed
        gaugeHit gaugeHealed gaugeSpent gaugeSpared lossCounted eatenEnough refreshed hired noWork timeOn weekdayChanged`),
    );
  });

  it("takes these back from the players with an undo, and whispers one", () => {
    expect(having(({ discloses }) => discloses)).toEqual(
      sorted("stopped revealed leadGiven pin ticked handout deadline clockShown careOffered"),
    );
    expect(having((traits) => traits.private)).toEqual(["inPrivate"]);
  });

  it("posts no card for these", () => {
    expect(having(({ silent }) => silent)).toEqual(
      sorted(`jotted note switchedOn switchedOff madeKnown joined left joinedGang leftGang playbook took reviewed
      unretired`),
    );
  });
});

it("the story tells the turning points", () => {
  expect(having(({ inStory }) => inStory)).toEqual(
    sorted(`scene revealed leadGiven missed joined left borrowed repaid started ended clockFull pin jotted handout note deadline
      stayed fetched gotHome grounded backOut grownUp drifted retired matured befell harmed hurtHome projectDone
      strained grownApart offerTaken`),
  );
});

it("each question is offered on the card that raised it", () => {
  expect(Object.fromEntries(ALL.flatMap(([type, { raises }]) => (raises ? [[type, raises]] : [])))).toEqual({
    mayReturn: "return",
    testAsked: "test",
    called: "call",
    homecomingDue: "homecoming",
    criticalDue: "critical",
    maturityDue: "maturity",
    grownUp: "epilogue",
    goodbyeDue: "goodbye",
    memoryDue: "memory",
    looms: "consequence",
    asked: "ask",
    careOffered: "offer",
    choreAsked: "chore",
    reviewDue: "review",
  });
});

describe("a line's tone", () => {
  const TONES = {
    header: `action resist homecoming gather recover project fortune engagement choreRoll group shown
      test luck challenge opposed scene revealed leadGiven`,
    cost: `cost careInstead midnight headStart cared growing xpSpent paid drained luckSpent gaugeHit lossCounted travelled
      bought chippedIn`,
    warning: `called fetched gotHome homecomingDue grounded looms befell harmed hurtHome strained collapsed gaugeSpent
      missed overruled fatigue noLodging noMeans roughNight noWork workFailed countByHand writeItDown`,
    good: `idleCleared midnightCleared caresCleared backOut noLongerLate averted braced setUp healed xp advanced took
      projectDone gained joinedGang recovered gaugeHealed refreshed restOffered waived creditEarned fullNight
      hired earned workPassed`,
    news: `goodbyeDue saidGoodbye grandEnded maturityDue grownUp drifted matured memoryDue remembered grownApart pin ticked
      handout clockShown careOffered stopped timeOn timeBack daysUnplayed weekdayChanged`,
    headline: "summerClosed started ended clockFull dawn deadline",
  };

  it.each([
    ["heads a card for a roll, a scene, or something shown", "header"],
    ["is a cost for whatever is spent or marked", "cost"],
    ["is a warning for trouble that has come or is coming", "warning"],
    ["is good for whatever is cleared, healed or gained", "good"],
    ["is news for growing up, and for what the GM tells", "news"],
    ["is a headline for the turning points of the clock", "headline"],
  ] as const)("%s", (_rule, wanted) => {
    expect(having(({ tone }) => tone === wanted)).toEqual(sorted(TONES[wanted]));
  });

  it("is plain for all else that is no secret, and for an event of a feature that has gone", () => {
    expect(having(({ tone }) => !(tone in TONES) && tone !== "secret" && tone !== "plain")).toEqual([]);
    expect(traitsIn(RULEBOOK, { type: "nibbled" })).toEqual({ tone: "plain" });
  });
});

it("fires the public hooks that docs/api.md promises", () => {
  const firing = (name: string) => having(({ hook }) => hook === name);
  expect(firing("roll")).toEqual(
    sorted("action resist homecoming gather recover project fortune engagement choreRoll test luck challenge opposed"),
  );
  expect(["calledHome", "maturity", "scene", "deadline"].map(firing)).toEqual([
    ["called"],
    ["matured"],
    ["scene"],
    ["deadline"],
  ]);
});

it("draws a card again if its buttons depend on what happens next", () => {
  expect(having(({ waits }) => waits)).toEqual(
    sorted("action protects challenge ended handout placesRead restOffered"),
  );
});

it("has a picture for each great moment", () => {
  const moments = ALL.flatMap(([type, { moment }]) => (moment ? [[type, moment]] : []));
  expect(Object.fromEntries(moments)).toEqual({
    deadline: "deadline",
    grownUp: "grown-up",
    matured: "maturity",
    saidGoodbye: "grown-up",
  });
});
