import { readState } from "../../commands/read";
import type { Clipping } from "../../data/day-stack/summer";
import { itemAt } from "../../data/shared/lookup";
import { daysName } from "../../i18n/day-stack";
import { maturityName } from "../../i18n/kid";
import { t } from "../../i18n/translate";
import type { State } from "../../rules/core/state";
import { type Summer, summerOf } from "../../rules/day-stack/summer";
import { MATURITY_KINDS } from "../../rules/kid/kid";
import { readButtons } from "../day-stack/casebook";
import { type Button, button } from "../shared/buttons";
import type { DialogSpec, Form } from "../shared/form";
import { HISTORY } from "../shared/invalidation";
import { BaseItemSheet } from "../shared/item-sheet";
import { printOut } from "../shared/paper";
import { Actions } from "../shared/ui-actions";
import { allClippings } from "./clippings";

// The summer so far: each adventure, and what each kid took from it.

function titleOf({ kind, tag }: Clipping): string {
  const maturity = MATURITY_KINDS.find((each) => each === kind);
  if (maturity) return t("IDLE.Event.matured.plain", { name: maturityName(maturity, tag) });
  return kind === "memory" ? t("IDLE.Memory.heading") : "";
}

/** The context of the `idle-clipping` partial. */
interface ClippingView {
  name: string;
  img: string;
  title: string;
  words: string;
}

function clippingView(clipping: Clipping): ClippingView {
  return { name: clipping.name, img: clipping.img, title: titleOf(clipping), words: clipping.words };
}

type Page = Summer["adventures"][number];

/** A Maturity that was saved without its adventure's id goes on the last page of that name. */
function pageOf({ adventure, adventureId }: Clipping, pages: readonly Page[]): Page | undefined {
  if (adventureId) return pages.find(({ id, start }) => adventureId === start || adventureId === id);
  return pages.findLast(({ name, start }) => name === adventure && !start);
}

interface PageView {
  name: string;
  img?: string | null | undefined;
  days?: string;
  /** Opens the adventure's story. */
  story?: Button | undefined;
  clippings: ClippingView[];
}

/** The context of the `idle-scrapbook` partial, and of `paper/scrapbook`. */
interface ScrapbookContext {
  pages: PageView[];
  epilogues: ClippingView[];
  print: Button;
}

function scrapbookOf(state: State): ScrapbookContext {
  const all = allClippings(state);
  const clippings = all.filter(({ kind }) => kind !== "epilogue");
  const { adventures } = summerOf(state);
  const pages = adventures.map((page) => {
    const { id, name, source } = page;
    return {
      name,
      img: itemAt(source)?.img,
      days: daysName(page),
      story: readButtons(`JournalEntry.${id}`)[0],
      clippings: clippings.filter((clipping) => pageOf(clipping, adventures) === page).map(clippingView),
    };
  });
  const loose = clippings.filter((clipping) => !pageOf(clipping, adventures));
  const epilogues = all.filter(({ kind }) => kind === "epilogue").map(clippingView);
  const rest = loose.length > 0 ? [{ name: t("IDLE.Summer.loose"), clippings: loose.map(clippingView) }] : [];
  return {
    pages: [...pages, ...rest],
    epilogues,
    print: button(t("IDLE.Paper.print"), Actions.printScrapbook(), { reads: true }),
  };
}

export function printScrapbook(): Promise<void> {
  return printOut("scrapbook", t("IDLE.Summer.scrapbook"), scrapbookOf(readState()));
}

export function scrapbook({ state }: Form): DialogSpec {
  return { title: t("IDLE.Summer.scrapbook"), width: 640, view: { partial: "idle-scrapbook", ...scrapbookOf(state) } };
}

/** The context of `gang/summer-sheet`. */
interface SummerContext {
  scrapbook: ScrapbookContext;
}

export class SummerSheet extends BaseItemSheet {
  static override PARTS = this.partsWith("gang/summer-sheet");

  protected override readonly follows = HISTORY;

  protected override bodyContext(): SummerContext {
    return { scrapbook: scrapbookOf(readState()) };
  }
}
