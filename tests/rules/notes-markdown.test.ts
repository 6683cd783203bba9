import { describe, expect, it } from "vitest";
import { textOf } from "../../src/rules/notes/blocks";
import { parseNotes } from "../../src/rules/notes/markdown";

const signs = { labelEnd: () => 0, startsWithMeaning: () => false, endsWithMeaning: () => false };
const parsed = (text: string) => parseNotes(text, signs);
const blocksIn = (text: string) =>
  parsed(text).blocks.map(({ spans, ...rest }) => ({ ...rest, text: textOf({ spans }) }));
const textsIn = (text: string) => parsed(text).blocks.map(textOf);
const spansIn = (text: string) => parsed(text).blocks.flatMap(({ spans }) => spans);
const line = (text: string, more = {}) => ({ kind: "text", level: 0, text, ...more });
const item = (text: string, level = 1, more = {}) => ({ kind: "item", level, text, ...more });

describe("a link", () => {
  it.each([
    ["[[The Mill]]", "The Mill", "The Mill"],
    ["[[The Mill|the old place]]", "the old place", "The Mill"],
    ["[[The Mill\\|the old place]]", "the old place", "The Mill"],
    ["[[The Mill|old|new]]", "old new", "The Mill"],
    ["[[Places/Saltby/The Mill]]", "The Mill", "The Mill"],
    ["[[The Mill#Grain loft]]", "The Mill, Grain loft", "The Mill"],
    ["[[The Mill^a1b2|there]]", "there", "The Mill"],
    ["[[#Grain loft]]", "Grain loft", "Grain loft"],
    ["[[Mill <old>|there]]", "there", "Mill old"],
    ["[[The Mill|Room 12]]", "Room 12", "The Mill"],
    ["[[The Mill|12 sacks]]", "12 sacks", "The Mill"],
    ["![[mill.png|300]]", "mill.png", "mill.png"],
    ["![[mill.png|300x200]]", "mill.png", "mill.png"],
    ["[there](Places/Saltby/The%20Old%20Mill.md)", "there", "The Old Mill"],
    ["[there](mill.md.bak)", "there", "mill.md.bak"],
    ["[there](<Saltby: The Mill>)", "there", "Saltby: The Mill"],
    ["[there](<Mill at 10:30>)", "there", "Mill at 10:30"],
    ["![A map](maps/mill.png)", "A map", "mill.png"],
    ["![](mill.png)", "mill.png", "mill.png"],
  ])("%s shows “%s” and leads to the page “%s”", (written, text, page) => {
    expect(spansIn(written)).toEqual([{ text, page }]);
  });

  it.each(["https://example.com/mill", "http://example.com/mill"])("to %s leads to the web", (href) => {
    expect(spansIn(`[there](${href})`)).toEqual([{ text: "there", href }]);
  });

  it.each(["mailto:wat@example.com", "obsidian://open?url=https://example.com"])("to %s is only words", (href) => {
    expect(spansIn(`[there](${href})`)).toEqual([{ text: "there" }]);
  });
});

describe("the words of a line", () => {
  it.each<[string, object]>([
    ["**owls**", { strong: true }],
    ["==owls==", { strong: true }],
    ["*owls*", { em: true }],
    ["~~owls~~", { del: true }],
    ["`owls`", { code: true }],
    ["***owls***", { strong: true, em: true }],
    ["**[[owls]]**", { strong: true, page: "owls" }],
  ])("keep the look of %s", (written, look) => expect(spansIn(written)).toEqual([{ text: "owls", ...look }]));

  it.each([
    ["Owner:: Wat", "Owner: Wat"],
    ["**Owner**:: Wat", "Owner: Wat"],
    ["Kept by [head miller:: Old Wat] alone", "Kept by head miller: Old Wat alone"],
    ["Kept by (miller:: Wat)", "Kept by miller: Wat"],
    ["Owls nest here. ^a1b2c3", "Owls nest here."],
    ["Owls   nest", "Owls nest"],
    ["Salt&nbsp;&amp; &lt;eels&gt; &quot;fresh&quot;", 'Salt & <eels> "fresh"'],
    ['<span style="color: red">Owls</span> <u>nest</u>', "Owls nest"],
    ["<div>Owls</div>", "Owls"],
    ["<P>Owls</P>", "Owls"],
    ["O\u200bw\u0007ls\u00a0ne\ufeffst", "Owls nest"],
    ["Cafe\u0301 ﬂoor", "Café floor"],
  ])("read %j as %j", (written, text) => expect(textsIn(written)).toEqual([text]));

  it.each([
    "Keeps 1d6*10 or (2d6)*10 or 3d6*5",
    "Open 9~17 and 19~21",
    "[Note]: owls",
    "Ask <name> or <prisoner>",
    "a == b == c",
    "mill::loft",
    "Owls ^a1b2c3 nest",
    "It says [!sic] here",
  ])("stay as typed in %j", (written) => expect(textsIn(written)).toEqual([written]));

  it.each(["<br>", "<br/>", "<BR />", "\\\n", "\n", "\r\n", "\r", "\u2028"])("are parted by %j", (mark) => {
    expect(blocksIn(`Owls${mark}Eels`)).toEqual([line("Owls"), line("Eels")]);
  });
});

describe("blocks", () => {
  it("know whether a blank line or a rule comes before them", () => {
    expect(blocksIn("# Mill\nOwls\n\nEels\nRats\n***\nBats\n## Loft\n\nDust")).toEqual([
      { kind: "heading", level: 1, text: "Mill" },
      line("Owls"),
      line("Eels", { gap: true }),
      line("Rats"),
      line("Bats", { gap: true }),
      { kind: "heading", level: 2, text: "Loft" },
      line("Dust", { gap: true }),
    ]);
  });

  it.each<[string, object[]]>([
    ["The Mill\n===", [{ kind: "heading", level: 1, text: "The Mill" }]],
    ["The Mill\n-----\nOwls", [{ kind: "heading", level: 2, text: "The Mill" }, line("Owls")]],
    ["It is old.\n---\nOwls", [line("It is old."), line("Owls", { gap: true })]],
  ])("are headings when underlined, unless they are sentences: %j", (text, blocks) => {
    expect(blocksIn(text)).toMatchObject(blocks);
  });

  it.each<[string, object[]]>([
    ["- Owls\n  - Eels\n- Rats", [item("Owls"), item("Eels", 2), item("Rats")]],
    ["3. Owls\n4. Eels", [item("Owls", 1, { number: 3 }), item("Eels", 1, { number: 4 })]],
    ["- [x] Owls\n- [ ] Eels", [item("Owls ✓"), item("Eels")]],
    ["- # Owls", [item("Owls")]],
    ["- Owls\t3", [item("Owls\t3")]],
    ["- ![]()\n- Owls", [item("Owls")]],
  ])("are items, with their depths, numbers and ticks: %j", (text, blocks) => expect(blocksIn(text)).toEqual(blocks));

  it("are rows, from a table or from tabs", () => {
    expect(blocksIn("| Item | Price |\n|-|-|\n| Eel | 2 |\n\nOwl\t3")).toEqual([
      { kind: "row", level: 0, text: "Item\tPrice", header: true },
      { kind: "row", level: 0, text: "Eel\t2" },
      { kind: "row", level: 0, text: "Owl\t3", gap: true },
    ]);
  });

  it.each([
    "> Beware\n> Owls",
    "> [!warning] Beware\n> Owls",
    ">[!warning]- Beware\n>Owls",
    "> > [!tip]+Beware\n> > Owls",
    `${"> ".repeat(5000)}Beware\n> Owls`,
  ])("are quoted in a quotation or a callout: %#", (text) => {
    expect(blocksIn(text)).toEqual([line("Beware", { quoted: true }), line("Owls", { quoted: true })]);
  });

  it("are quoted in a fenced callout, without its settings", () => {
    expect(blocksIn("```ad-note\ntitle: Beware\ncollapse: open\nHis title: Sir\n```")).toMatchObject([
      line("Beware", { quoted: true }),
      line("His title: Sir", { quoted: true }),
    ]);
  });

  it.each(["", "text", "my-query"])("are code in a fence marked %j", (language) => {
    expect(blocksIn(`\`\`\`${language}\n*a*\n\`\`\``)).toEqual([{ kind: "code", level: 0, gap: true, text: "*a*" }]);
  });

  it.each(["%% the heir %%", "<!-- the heir -->"])("are secret in the comment %s", (comment) => {
    expect(blocksIn(`Owls ${comment} Eels`)).toEqual([
      line("Owls"),
      { kind: "secret", level: 0, gap: true, text: "the heir" },
      line("Eels", { gap: true }),
    ]);
  });

  it.each<[string, boolean]>([
    ["#inn", true],
    ["#inn, #harbour/north #act-2", true],
    ["Tags: #inn", true],
    ["Tags:#inn", true],
    ["```dataview\nLIST\n```", true],
    ["#inn by the quay", false],
    ["Filed under #inn", false],
    ["#12", false],
  ])("are set aside only if they are all tags or a query: %j", (text, isAside) => {
    expect(blocksIn(text).map(({ aside }) => !!aside)).toEqual([isAside]);
  });
});

describe("front matter", () => {
  it.each(["---\na: 1\nb: 2\n---\n", "\n \n---  \na: 1\nb: 2\n...  \n"])("is set aside: %j", (front) => {
    expect(blocksIn(`${front}Owls`)).toEqual([
      { kind: "code", level: 0, gap: true, aside: true, text: "a: 1\nb: 2" },
      line("Owls"),
    ]);
  });

  it.each([
    ["title: The Mill", "The Mill"],
    ['kind: inn\nName:"The Mill"  \nsize: 3', "The Mill"],
    ["title:   'The Mill'", "The Mill"],
    ["subtitle: The Mill", ""],
  ])("of %j names the page %j", (properties, title) => {
    expect(parsed(`---\n${properties}\n---`)).toMatchObject({ title, hasFrontMatter: true });
  });

  it.each(["Owls\n\n---\ntitle: Eels\n---\n", "---\nOwls nest here.\n---\n", "---\ntitle: Eels\n"])(
    "is not found in %j",
    (text) => expect(parsed(text)).toMatchObject({ title: "", hasFrontMatter: false }),
  );
});
