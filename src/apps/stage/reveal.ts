// Reveal, with its preview in place: what the GM reads of an entry, or of a place's description, is what the players get.

import { Commands } from "../../commands/builders";
import { entryAt } from "../../data/day-stack/layers";
import { personAt } from "../../data/day-stack/people";
import { LocationModel } from "../../data/place/model";
import { linkName } from "../../data/shared/lookup";
import { parsed, plainOf, richOf, SECRETS, withoutSecrets } from "../../data/shared/rich";
import { enrichToSave } from "../../data/shared/user-markup";
import { momentName } from "../../i18n/day-stack";
import { joined, t } from "../../i18n/translate";
import { ANY_DAY, type Visit } from "../../play/chances";
import { LIMITS } from "../../rules/core/limits";
import type { EntryView } from "../../rules/day-stack/visits";
import type { Revealed } from "../day-stack/casebook";
import { testName } from "../place/entries";
import { type Button, button } from "../shared/buttons";
import type { Answer } from "../shared/inputs";
import { type Rich, richView } from "../shared/rich";

/** A part that may be left out of what is revealed. */
interface RevealPart {
  name: string;
  label: string;
  tip: string;
  isChosen: boolean;
}

/** The context of the `idle-reveal` partial. */
export interface RevealView {
  rich: Rich | undefined;
  parts: RevealPart[];
  /** The secret sections of its text, which the players will not get. */
  secrets: Rich | undefined;
  /** When it was last revealed, if it has been. */
  told: string | undefined;
  button: Button | undefined;
}

export interface Revealing {
  model: LocationModel;
  visit: Visit;
  /** What the GM has ticked, and each text as it was first enriched. */
  answers: Map<string, Answer>;
  revealed: readonly Revealed[];
}

/** The result is kept, so that inline rolls are made once and the players get the numbers that the GM saw. */
async function enrichOnce({ answers, visit }: Revealing, source: string): Promise<string> {
  const key = JSON.stringify([visit, source]);
  if (!answers.has(key)) answers.set(key, await enrichToSave(source));
  return String(answers.get(key));
}

function secretsIn(html: string, { parent }: LocationModel): Rich | undefined {
  const outermost = [...parsed(html).querySelectorAll(SECRETS)].filter((each) => !each.parentElement?.closest(SECRETS));
  return richView(outermost.map(({ innerHTML }) => innerHTML).join(""), parent);
}

/** What a table gives is new in each scene. A release did not save which entry was revealed, so the words count too. */
function lastTold({ revealed, visit }: Revealing, entry: string, text: string, isDrawn: boolean): Revealed | undefined {
  return revealed.findLast(({ at, event }) => {
    if (event.place !== visit.place || (isDrawn && at !== visit.at)) return false;
    return event.entry ? event.entry === entry : !!text && event.text === text;
  });
}

/** Where and when, as the command `reveal` takes them. */
export function revealedAt({ place, at }: Visit): { place: string; at?: number } {
  return at === ANY_DAY ? { place } : { place, at };
}

/** Of one entry, or with none of the place's description. */
export async function revealView(revealing: Revealing, name: string, view?: EntryView): Promise<RevealView> {
  const { model, visit, answers } = revealing;
  const entry = view?.entry.id ?? "";
  const written = entryAt(visit.place, entry)?.entry;
  const parts: RevealPart[] = [];
  const ask = (part: "withNames" | "withDrawn" | "withTest", label: string, usual: boolean): boolean => {
    const key = [visit.at, visit.place, entry, part].join(" ");
    const isChosen = (answers.get(key) ?? usual) === true;
    parts.push({ name: key, label, tip: t(`IDLE.Field.${part}`), isChosen });
    return isChosen;
  };

  const people = written?.npcs.flatMap((npc) => linkName(npc) ?? []) ?? [];
  const withNames =
    people.length > 0 && ask("withNames", t("IDLE.Stage.naming", { names: joined(people) }), !written?.unnamed);
  const drawn = view?.drawn ? (view.drawn.html ?? richOf(view.drawn.text)) : "";
  const withDrawn = !!drawn && ask("withDrawn", t("IDLE.Field.withDrawn"), true);
  const test = written ? testName(written) : "";
  const withTest = !!test && ask("withTest", test, true);

  const source = (written?.text ?? model.description) + (withDrawn ? drawn : "");
  const html = await enrichOnce(revealing, withoutSecrets(source));
  const text = plainOf(html).slice(0, LIMITS.text);
  const command = Commands.reveal({
    ...revealedAt(visit),
    entry,
    text,
    html,
    names: withNames ? people : [],
    people: withNames ? (written?.npcs.filter(personAt) ?? []) : [],
    withTest,
  });
  const told = lastTold(revealing, entry, text, !!drawn);
  const offer = button(
    t(told ? "IDLE.Stage.revealAgain" : "IDLE.Do.reveal"),
    { command },
    {
      icon: "eye",
      look: told ? "icon" : undefined,
      tip: t(told ? "IDLE.Stage.revealAgain" : "IDLE.Stage.revealHint", { name }),
      key: `reveal ${entry}`,
    },
  );
  return {
    rich: richView(html),
    parts,
    secrets: secretsIn(source, model),
    told: told && (told.at === ANY_DAY ? t("IDLE.Stage.told") : momentName(told.at)),
    button: html || withNames || withTest ? offer : undefined,
  };
}
