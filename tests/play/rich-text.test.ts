import { beforeAll, describe, expect, it } from "vitest";
import { codeOf, must, smallTable } from "./support/table.ts";

const SECRET = '<section class="secret" id="s1"><p>It is cursed.</p></section>';

describe("rich text", () => {
  let system, wren;
  beforeAll(async () => {
    const made = await smallTable();
    system = made.gm.system;
    wren = made.wren;
  });

  it.each([
    ["<p>One</p><p>Two<br>three</p>", "One\n\nTwo\nthree"],
    ["<p>Kit:</p>\n<ul>\n<li><p>Rope</p></li>\n<li>Jam</li>\n</ul>\n<p>Go.</p>", "Kit:\n\n• Rope\n• Jam\n\nGo."],
    ["<ul><li>Bag<ul><li>Jam</li></ul></li></ul>", "• Bag\n• Jam"],
    [
      "<table><tr><th>Day</th><th>Price</th></tr><tr><td><p>Mon</p></td><td>2</td></tr></table>",
      "Day | Price\nMon | 2",
    ],
    ["<p><b>A</b> <i>wrapped\n  line</i> &amp; &eacute;</p>", "A wrapped line & é"],
    [`<p>A torch.</p>${SECRET}`, "A torch."],
    ["<SECTION title='a > b' class=secret><p>Hidden</p></SECTION><p>Shown</p>", "Shown"],
    ['<section class="secret revealed"><p>Told</p></section>', "Told"],
    ["<p>Ask @UUID[Actor.nobodyHere000000]{Mr Quill}</p>", "Ask Mr Quill"],
    ['<p class="idle-plain"><span>@</span>UUID<span>[</span>x]  y</p>', "@UUID[x]  y"],
  ])("reads %j as plain words", (html, words) => {
    expect(system.plainOf(html)).toBe(words);
  });

  it("names a link that has no label", () => {
    expect(system.plainOf(`<p>Ask @UUID[${wren}] first.</p>`)).toBe("Ask Wren first.");
  });

  it("keeps a very long run of spaces", () => {
    const spaces = " ".repeat(2_000_000);
    expect(system.plainOf(`<p>a${spaces}b</p>`)).toHaveLength(spaces.length + 2);
  });

  it("leaves out a secret however it is written", () => {
    expect(system.withoutSecrets("<p>A</p><section id=x class='big secret'><section>B</section>C</section>")).toBe(
      "<p>A</p>",
    );
  });

  it.each([
    ["a picture", '<p>A<img src="a.png"></p>', '<p>A<img src="b.png"></p>'],
    ["a secret", "<p>A</p>", `<p>A</p>${SECRET}`],
    ["emphasis", "<p>A</p>", "<p><em>A</em></p>"],
    ["a link", "<p>@UUID[Item.a]{A}</p>", "<p>@UUID[Item.b]{A}</p>"],
  ])("has changed when only %s has", (_what, before, after) => {
    expect(system.isSameRich(before, after)).toBe(false);
  });

  it("is the same when the server has only written it again", () => {
    expect(system.isSameRich("<p>It&#x27;s<br>here</p>", "<p>It's<br />here</p>")).toBe(true);
  });
});

describe("a piece of gear", () => {
  it("is saved when only the picture in its description changes, and that can be undone", async () => {
    const { ann, wren } = await smallTable();
    const torch = (src: string) => ({
      kind: "gear",
      name: "Torch",
      description: "Bright",
      html: `<p>Bright<img src="${src}"></p>`,
    });
    const id = await must(ann, { type: "takePerk", kid: wren, perk: torch("a.png") });
    const edit = await must(ann, { type: "editPerk", kid: wren, id, perk: torch("b.png") });
    const saved = () => ann.actor(wren).items.get(id).system.description;
    expect(saved()).toContain("b.png");
    await must(ann, { type: "undo", id: edit });
    expect(saved()).toContain("a.png");
  });

  it("keeps its effects when it is taken, and the taking can be undone", async () => {
    const { table, gm, ann, wren } = await smallTable();
    const changes = [{ key: "system.state.dots.prowl", mode: 2, value: "1" }];
    const boots = await gm.Item.create({
      type: "gear",
      name: "Boots",
      effects: [{ name: "Quiet", transfer: true, changes }],
    });
    const id = await must(ann, { type: "takePerk", kid: wren, perk: gm.system.newPerkOf(boots) });
    expect(ann.system.readState().bonuses[wren].prowl).toBe(1);
    await must(ann, { type: "undo", id });
    expect(table.perksOf(wren)).toEqual([]);
  });

  it("can be taken, with all of its text, however long a macro has made it", async () => {
    const { gm, ann, wren } = await smallTable();
    const description = `<p>${"Long words. ".repeat(1000)}The end.</p>`;
    const book = await gm.Item.create({ type: "gear", name: "N".repeat(300), system: { description } });
    const id = await must(ann, { type: "takePerk", kid: wren, perk: gm.system.newPerkOf(book) });
    expect(ann.actor(wren).items.get(id).system.description).toBe(description);
  });
});

it("a playbook can be taken however long a macro has made its questions", async () => {
  const { gm, ann, wren } = await smallTable();
  const system = { question: "Why? ".repeat(100), questions: ["Who? ".repeat(100)] };
  const playbook = gm.system.playbookOf(await gm.Item.create({ type: "playbook", name: "Chatterbox", system }));
  expect(codeOf(await ann.play({ type: "takePlaybook", kid: wren, playbook }))).toBe("ok");
});
