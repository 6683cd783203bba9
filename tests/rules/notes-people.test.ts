import { describe, expect, it } from "vitest";
import { addPerson, type Person, personIn, tellAbout } from "../../src/rules/notes/people";

function someone(name: string, details: Partial<Person> = {}): Person {
  return { name, notes: "", wants: "", knows: "", scores: {}, specials: [], ...details };
}

describe("a clause", () => {
  it.each([
    ["NPC Old Nan", "Old Nan"],
    ["NPC - Old Nan", "Old Nan"],
    ["npc the old ferry woman", "The Old Ferry Woman"],
    ["NPC Tall thin stranger", "Tall thin stranger"],
    ["NPC: a thin Breton", "a thin Breton"],
    ["NPC Old Nan -- deaf", "Old Nan"],
    ["NPC: a thin stranger", "A Thin Stranger"],
    ["NPC Sir Hob Tallow of the Marsh", "Sir Hob Tallow of the Marsh"],
    ["Tall town guard, Skill 7, Stamina 8", "Tall town guard"],
    ["Sir Hob of Marsh Skill 7 Luck 8", "Sir Hob of Marsh"],
  ])("is surely a person: “%s”", (text, name) =>
    expect(personIn(text, false)).toMatchObject({ person: { name }, isSure: true }),
  );

  it.each([
    ["Run by Old Nan", "Old Nan"],
    ["Tall town guard, Skill 7, Luck 8", "Tall town guard"],
    ["Town guard, Stamina 7, Luck 8", "Town guard"],
    ["Town guard Skill 7 Stamina 8", "Town guard"],
  ])("may be a person: “%s”", (text, name) =>
    expect(personIn(text, false)).toMatchObject({ person: { name }, isSure: false }),
  );

  it.each([
    "Old Nan",
    "Old Nan, Skill 7",
    "NPC reactions vary",
    "NPC reactions to Nan",
    "NPC Reactions vary a lot",
    "npc reactions vary a great deal",
    "NPC Sir Hob Tallow of the Salt Marsh",
    "NPC: 12",
    "Run by a committee",
    "Anyone who drinks it, Skill 7, Stamina 8",
    "Old Nan, Skill 100, Stamina 8",
    "Old Nan, Skill 7, Social Class 9",
  ])("is nobody: “%s”", (text) => expect(personIn(text, false)).toBeUndefined());

  it("is nobody if the name is over 100 letters", () => {
    const withName = (letters: number) => personIn(`NPC ${"A".padEnd(letters, "a")}`, false);
    expect(withName(100)!.person.name).toHaveLength(100);
    expect(withName(101)).toBeUndefined();
  });

  it("needs only a name in a list of people", () => {
    expect(personIn("Old Nan (ferrywoman)", true)).toEqual({
      person: someone("Old Nan", { notes: "ferrywoman" }),
      isSure: true,
    });
    expect(personIn("A few drovers", true)).toBeUndefined();
  });

  it("keeps a role that is a label as a note", () => {
    expect(personIn("Owner: Old Nan, deaf", false)!.person).toEqual(someone("Old Nan", { notes: "Owner\ndeaf" }));
    expect(personIn("Run by Old Nan", false)!.person).toEqual(someone("Old Nan"));
  });
});

describe("scores", () => {
  it("are read with special skills, and the words around them are notes", () => {
    const text = "Hob, pawnbroker, SKILL: 99, Stamina 12, Luck 3, Social Class 8, sleight of HAND 2, very deaf";
    expect(personIn(text, false)!.person).toEqual(
      someone("Hob", {
        notes: "pawnbroker\nvery deaf",
        scores: { skill: 99, stamina: 12, luck: 3, socialClass: 8 },
        specials: [{ name: "Sleight Of Hand", rating: 2 }],
      }),
    );
  });

  it.each(["has 3 cats", "owes 20 gold to Nan", "lives over at number 9"])("do not include “%s”", (notes) => {
    expect(personIn(`Hob, Skill 5, Stamina 8, ${notes}`, false)!.person).toEqual(
      someone("Hob", { notes, scores: { skill: 5, stamina: 8 } }),
    );
  });

  it.each(["Hob Skill5 Stamina8", "Hob: Skill : 5, Stamina : 8.", "Hob (Skill 5) (Stamina 8)", "Hob、技術点5体力点8"])(
    "are read from “%s”",
    (text) => expect(personIn(text, false)!.person).toEqual(someone("Hob", { scores: { skill: 5, stamina: 8 } })),
  );

  it("have one kind of dash in a special skill's name", () => {
    expect(personIn("Hob (Skill 5 / Stamina 8 / Lock–picking 2)", false)!.person.specials).toEqual([
      { name: "Lock-Picking", rating: 2 },
    ]);
  });
});

describe("words about someone", () => {
  it("are parted into notes, wants and knowledge", () => {
    const nan = someone("Nan");
    expect(tellAbout(nan, "deaf, lame, wants her oar, her hat, and knows the tides.")).toBe("deaf, lame");
    expect(nan).toEqual(someone("Nan", { notes: "deaf, lame", wants: "her oar, her hat", knows: "the tides" }));
  });

  it("are added a line at a time, and only once", () => {
    const nan = someone("Nan", { wants: "her oar" });
    expect(["She wants tea", "wants her oar"].map((text) => tellAbout(nan, text))).toEqual(["", ""]);
    expect(nan).toEqual(someone("Nan", { wants: "her oar\ntea" }));
  });

  it("lose their loose marks, and keep whole brackets", () => {
    expect([" - deaf (a little). ", "(deaf) and lame"].map((text) => tellAbout(someone("Nan"), text))).toEqual([
      "deaf (a little)",
      "deaf and lame",
    ]);
  });
});

describe("someone who is written twice", () => {
  const knives = { name: "Knives", rating: 1 };
  const rowing = { name: "Rowing", rating: 2 };
  const swim = { name: "Swim", rating: 3 };

  it("is one person, and what was said first stands", () => {
    const people: Person[] = [];
    const first = someone("Old Nan", { notes: "deaf", wants: "tea", scores: { skill: 5 }, specials: [knives, rowing] });
    const second = someone("OLD-NAN", {
      notes: "lame",
      wants: "tea",
      knows: "the tides",
      scores: { skill: 9, luck: 4 },
      specials: [{ ...knives, rating: 6 }, swim],
    });
    for (const person of [someone("Hob"), first, second]) addPerson(people, person);
    expect(people).toEqual([
      someone("Hob"),
      someone("Old Nan", {
        notes: "deaf\nlame",
        wants: "tea",
        knows: "the tides",
        scores: { skill: 5, luck: 4 },
        specials: [knives, rowing, swim],
      }),
    ]);
    expect(first.specials).toEqual([knives, rowing]);
  });

  it("is not someone with another number", () => {
    const people = [someone("Guard 1")];
    addPerson(people, someone("Guard 2"));
    expect(people.map(({ name }) => name)).toEqual(["Guard 1", "Guard 2"]);
  });
});
