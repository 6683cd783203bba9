import { describe, expect, test } from "vitest";
import { fewestVisits, Table, usualEncounters } from "./playing";
import { sample } from "./samples";

const admiral = sample("the-admiral-is-missing");
const [TORTOISE, SATURDAY] = ["Actor.npcAdmiral000000", 13];
const { deadline } = admiral.start;

/** Friday, for a gang that follows the thief. */
function friday() {
  return new Table(admiral)
    .visit("Gardens", "padlock", "tracks", "children")
    .visit("Bellini's", "straw", "paint")
    .visit("Library", "card", "will")
    .visit("Bandstand", "plaque")
    .visit("Allotments", "face", "tail")
    .press("Dee is found")
    .visit("Den");
}

describe("The Admiral Is Missing", () => {
  test("can have every question answered with the big button alone, if the tortoise is left until last", () => {
    const table = friday()
      .visit("Shop", "stragglers")
      .visit("Harbour", "crabbers")
      .visit("Library", "toddlers")
      .visit("Hotel", "queue", "verity")
      .visit("Bellini's", "bigones")
      .visit("Den")
      .visit("Gardens", "sorry")
      .visit("Bellini's", "squared");
    expect(table.unanswered).toEqual([]);
    expect(table.ticksOn("name")).toBe(2);
    expect(usualEncounters(table.game.stack.next, deadline)).toHaveLength(1);
  });

  test("can be won with the big button alone, by leaving some names unsigned", () => {
    // They walk out to the lido over Saturday's breakfast.
    const table = friday().visit("Lido").press("They set off with him");
    table.game.play("scene", { place: "Item.locJubileeGarden" });
    expect(table.press("He is hidden in the shed").whereIs(TORTOISE)).toEqual(["Jubilee Gardens"]);
    table.visit("Bellini's", "squared").visit("Hotel", "queue", "verity").visit("Shop", "stragglers").visit("Den");
    table.visit("Gardens", "sorry").visit("Harbour", "crabbers").visit("Bandstand").press("He opens the Regatta");
    expect(table.game.stack.next).toBe(deadline + 1);
    expect(table.unanswered).toEqual(["agree"]);
    expect(["taken", "cold", "power", "note"].filter((event) => table.hasCome(event))).toEqual([]);
  });

  test("leaves a gang that waits for Dee's knock time to fetch him from the lido for the Regatta", () => {
    const table = new Table(admiral);
    while (!table.hasCome("power")) table.game.play("scene");
    table.visit("Lido").press("Dee is found").press("They set off with him").visit("Bandstand");
    expect(table.press("He opens the Regatta").game.stack.next).toBe(deadline + 1);
  });

  test("has too few usual Encounters for the names, Dee, two on the way home and the Regatta", () => {
    const weekend = usualEncounters(SATURDAY, deadline);
    const forDee = ["squared", "sorry"];
    const forLeads = fewestVisits(admiral, ["agree"], usualEncounters(1, deadline - 1), forDee);
    expect(fewestVisits(admiral, ["agree"], weekend.slice(0, -1), forDee)).toBe(forLeads);
    expect([forLeads + 2 + 1, weekend.length]).toEqual([10, 9]);
    expect(admiral.guide).toContain("From Saturday there are nine, and the last four rows here take ten.");
  });

  test("can be solved without ever meeting Dee, and says the answers by itself", () => {
    const table = new Table(admiral)
      .visit("Gardens", "padlock", "tracks")
      .visit("Shop", "book", "mains")
      .visit("Den", "nail", "stars")
      .visit("Hotel", "sale");
    expect(["who", "where", "papers"].map((event) => table.hasCome(event))).toEqual([true, false, true]);
    table.visit("Allotments", "dandelions");
    expect(table.game.told("madeKnown").what).toEqual(["Item.locOldLido000000"]);
  });

  test("sends Dee to a gang that is lost, and leaves the tortoise where it is", () => {
    const table = new Table(admiral);
    while (table.game.stack.next <= deadline) table.visit("Den");
    expect(table.unanswered).not.toContain("where");
    expect(table.whereIs(TORTOISE)).toEqual(["The Old Lido"]);
  });

  test("moves the tortoise to the hotel when Mr Sleet's offer is taken, wherever he was hidden", () => {
    const table = friday().visit("Lido").press("They set off with him").visit("Den").press("He is hidden in the Den");
    expect(table.whereIs(TORTOISE)).toEqual(["The Den"]);
    table.visit("Den").visit("Den").visit("Den").press("They take Mr Sleet's offer");
    expect(table.whereIs(TORTOISE)).toEqual(["The Grand Marine Hotel"]);
    expect(table.visit("Hotel").press("He is out of the garage").whereIs(TORTOISE)).toEqual([]);
  });
});
