// Who has been met, where they are actors of a host that has no adapter for its people. We write on no such actor, so
// what would be a flag on each of them is kept in one journal entry.
import { editedEntries } from "../../rules/core/lazy-record";
import { type Acquaintance, STANCES } from "../../rules/day-stack/people";
import { isWrittenOn, type Meeting } from "../day-stack/people";
import { list, maybeChoice, maybeText, record, type Schema, text } from "../shared/fields";
import { journalAt } from "../shared/lookup";
import { changesBetween, type Operation, type Store, updateOf } from "../shared/operations";
import { langKey } from "../shared/package";
import { modelAs } from "../shared/storage";
import { type Stored, StoredModel } from "../shared/stored";

/** A world has one, under this id. It is made when the first of them is met. */
const MET = "JournalEntry.dayStackMeetings";

interface MetData extends Stored {
  met: Meeting[];
}

export interface MetModel extends MetData {}

export class MetModel extends StoredModel<JournalEntry.Implementation> {
  static override defineSchema(): Schema<MetData> {
    const meeting = record<Meeting>({ id: text(), metIn: maybeText(), stance: maybeChoice(STANCES), thinks: text() });
    return { ...super.defineSchema(), met: list(meeting) };
  }
}

export function savedMeetings(): Meeting[] {
  return modelAs(MetModel, journalAt(MET))?.met ?? [];
}

function meetingsIn(people: Record<string, Acquaintance>): Meeting[] {
  return Object.entries(people)
    .filter(([id, { metIn, stance, thinks }]) => !isWrittenOn(id) && (metIn !== null || stance || thinks))
    .map(([id, { metIn, stance, thinks }]) => ({ id, metIn, stance, thinks }));
}

export const MET_STORE: Store = {
  operations({ people: before = {} }, { state: { people: after = {} } }): Operation[] {
    if (editedEntries(before, after).every(({ key }) => isWrittenOn(key))) return [];
    const met = meetingsIn(after);
    const changes = updateOf(MET, changesBetween("system.met", meetingsIn(before), met));
    if (changes.length === 0 || journalAt(MET)) return changes;
    const name = game.i18n.localize(langKey("IDLE.Host.metJournal"));
    return [{ action: "create", uuid: MET, data: { name, type: "met", system: { met } } }];
  },
};
