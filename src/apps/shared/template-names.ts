// Every file in `templates`, by folder, so that the compiler refuses a name that does not exist. A test keeps this current.

/** Templates that are drawn by themselves: a window's parts, a card, a printed page. */
export const TEMPLATES = {
  character: ["perk-sheet"],
  chat: ["card", "welcome"],
  "day-stack": ["strip", "tracker"],
  gang: ["sheet", "summer-sheet"],
  hero: ["npc-public", "npc-sheet", "sheet"],
  "install-check": ["footer", "report"],
  kid: ["downtime", "maturity-sheet", "play", "playbook-sheet", "pockets", "status", "story", "tabs", "welcome"],
  paper: ["booklet", "kid", "page", "scrapbook", "stack"],
  place: ["sheet"],
  prep: ["premise", "sheet", "town-sheet"],
  shared: ["sharing", "sheet-header"],
  stage: ["column", "dock", "ground", "guide", "rail", "scene", "sky", "tools", "waiting"],
} as const;

/** Templates that others include. The feature that needs one also lists it in its `partials`, which loads it. */
export const PARTIALS = {
  character: ["belongings"],
  chat: ["header", "history"],
  "day-stack": [
    "adventures",
    "between",
    "calendar",
    "chapters",
    "choice",
    "clocks",
    "day",
    "day-editor",
    "debts",
    "event",
    "member",
    "next",
    "now",
    "plan",
    "questions",
    "recap",
    "schedule",
    "story",
    "timetable",
    "toolbar",
    "unusual",
  ],
  gang: ["clipping", "scrapbook"],
  hero: ["scores"],
  host: ["accounts", "rules"],
  paper: ["pips"],
  place: ["entry-form", "leads", "place-form", "place-page", "spot-leads"],
  prep: ["paste", "plot"],
  shared: [
    "badges",
    "button",
    "buttons",
    "counter",
    "dialog-fields",
    "dialog-footer",
    "dialog-preview",
    "dice",
    "editor",
    "field",
    "lines",
    "links",
    "prompts",
    "rich",
    "sections",
    "sources",
    "term",
    "track",
  ],
  stage: [
    "between-column",
    "gm-column",
    "offers",
    "pawn",
    "person",
    "player-column",
    "reveal",
    "spot",
    "ticking",
    "town",
    "visit",
  ],
} as const;

type NamesIn<Table extends Record<string, readonly string[]>> = {
  [Folder in keyof Table & string]: `${Folder}/${Table[Folder][number]}`;
}[keyof Table & string];

/** A template's folder and file, such as "chat/card". */
export type TemplateName = NamesIn<typeof TEMPLATES>;

/** A partial's folder and file, such as "shared/button". */
export type PartialName = NamesIn<typeof PARTIALS>;

/** What Handlebars knows a partial by: "shared/button" is `idle-button`. */
export type PartialId = `idle-${(typeof PARTIALS)[keyof typeof PARTIALS][number]}`;

/** What can be printed. "page" is only the frame around the others. */
export type PrintedPage = Exclude<(typeof TEMPLATES.paper)[number], "page">;
