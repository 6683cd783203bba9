import { readState } from "../../commands/read";
import { kidAt } from "../../data/kid/model";
import { itemAt } from "../../data/shared/lookup";
import { maturityName } from "../../i18n/kid";
import { isReadable, nameOf, pictureOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import type { State } from "../../rules/core/state";
import { summerOf } from "../../rules/day-stack/summer";
import { readButtons } from "../day-stack/casebook";
import { type Button, button } from "../shared/buttons";
import type { DialogSpec, Form } from "../shared/form";
import { HISTORY } from "../shared/invalidation";
import { BaseItemSheet } from "../shared/item-sheet";
import { printOut } from "../shared/paper";

// The summer so far: each adventure, and what each kid took from it.

interface Clipping {
  who: string;
  adventure: string;
  title: string;
  words: string;
}

function clippingsOf(state: State): Clipping[] {
  return Object.entries(state.kids)
    .filter(([who]) => isReadable(who))
    .flatMap(([who, { memories = [], maturities }]) => [
      ...memories.filter(({ words }) => words).map((memory) => ({ ...memory, who, title: t("IDLE.Memory.heading") })),
      ...maturities.map(({ kind, tag, adventure, words }) => ({
        who,
        adventure,
        words,
        title: t("IDLE.Event.matured.plain", { name: maturityName(kind, tag) }),
      })),
    ]);
}

function shown({ who, title, words }: Omit<Clipping, "adventure">): object {
  return { name: nameOf(who), img: pictureOf(who), title, words };
}

/** The context of the `idle-scrapbook` partial. */
export function scrapbookOf(state: State): { pages: object[]; epilogues: object[]; print: Button } {
  const clippings = clippingsOf(state);
  const { adventures } = summerOf(state);
  const pages = adventures.map(({ id, name, source, from, to }, index) => {
    // A kid remembers an adventure by its name, so one that was played twice has it all on its last page.
    const isLast = adventures.findLastIndex((each) => each.name === name) === index;
    return {
      name,
      img: itemAt(source)?.img,
      days: t(from === to ? "IDLE.Entry.onDay" : "IDLE.Entry.days", { first: from, last: to }),
      story: readButtons(`JournalEntry.${id}`)[0],
      clippings: isLast ? clippings.filter(({ adventure }) => adventure === name).map(shown) : [],
    };
  });
  const loose = clippings.filter(({ adventure }) => !adventures.some(({ name }) => name === adventure));
  const epilogues = Object.keys(state.kids)
    .filter(isReadable)
    .flatMap((who) => {
      const words = kidAt(who)?.epilogue;
      return words ? [shown({ who, title: "", words })] : [];
    });
  const rest = loose.length > 0 ? [{ name: t("IDLE.Summer.loose"), clippings: loose.map(shown) }] : [];
  return {
    pages: [...pages, ...rest],
    epilogues,
    print: button(t("IDLE.Paper.print"), { ui: "printScrapbook" }, { reads: true }),
  };
}

export function printScrapbook(): Promise<void> {
  return printOut("scrapbook", t("IDLE.Summer.scrapbook"), scrapbookOf(readState()));
}

export function scrapbook({ state }: Form): DialogSpec {
  return { title: t("IDLE.Summer.scrapbook"), width: 640, view: { partial: "idle-scrapbook", ...scrapbookOf(state) } };
}

export class SummerSheet extends BaseItemSheet {
  static override PARTS = this.partsWith("gang/summer-sheet");

  protected override readonly follows = HISTORY;

  protected override bodyContext(): object {
    return { scrapbook: scrapbookOf(readState()) };
  }
}
