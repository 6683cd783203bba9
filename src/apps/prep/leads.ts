// Writing leads, before play or during it, and how a prepared adventure's would fare.

import { Commands } from "../../commands/builders";
import { explain } from "../../commands/explain";
import { readState } from "../../commands/read";
import { entriesAt, listedIn, placeAt } from "../../data/day-stack/layers";
import { placesInPlay } from "../../data/day-stack/places";
import { preparedAt, type PreparedModel } from "../../data/day-stack/prepared";
import { contentUuids } from "../../data/place/model";
import { linkName } from "../../data/shared/lookup";
import { PACKAGE } from "../../data/shared/package";
import { entryGist } from "../../i18n/day-stack";
import { nameOf } from "../../i18n/names";
import { signed, t } from "../../i18n/translate";
import { rulebook } from "../../installed";
import { startOf } from "../../play/starting";
import { decide } from "../../rules/core/decide";
import { lazyRecord } from "../../rules/core/lazy-record";
import { prospectsOf } from "../../rules/day-stack/prospects";
import type { WrittenLead } from "../../rules/day-stack/stack";
import { questionsView, type QuestionsView } from "../day-stack/questions";
import { bookOf, booksFor, byQuestion, type LeadBook, LEADS, type LeadSpot, runningBook } from "../place/leads";
import { button } from "../shared/buttons";
import { byLabel, type DialogSpec, type Form, type Option, optionsOf, specFor, withSaved } from "../shared/form";
import { faultOf } from "../shared/preview";
import { Actions } from "../shared/ui-actions";
import { faultIn, saveRow } from "./writing";

type LeadFields = Omit<WrittenLead, "id">;

/** An adventure with no ready characters is judged for a party of this size. */
const USUAL_PARTY = 4;

interface AboutLead {
  /** Blank is the adventure in play. Left out, the GM chooses among those that have the `spot`. */
  adventure?: string;
  lead?: string;
  question?: string;
  spot?: LeadSpot;
}

function askBook(form: Form, { adventure, spot }: AboutLead): LeadBook | undefined {
  if (adventure === undefined && spot) {
    const books = booksFor(spot);
    const among = books.map((book) => ({ value: book.adventure, label: book.name }));
    const chosen = books.length > 1 ? form.pick("select", "inAdventure", among, "", { wide: true }) : undefined;
    return books.find((book) => book.adventure === chosen) ?? books[0];
  }
  const prepared = preparedAt(adventure ?? "");
  return adventure ? prepared && bookOf(prepared) : runningBook();
}

function askSpot(form: Form, book: LeadBook, usual: LeadFields): Pick<LeadFields, "place" | "entry" | "person"> {
  const { layers } = book;
  const listed = book.adventure ? listedIn(layers, "places") : placesInPlay(form.state);
  const places = listed.filter((place) => entriesAt(place, layers).length > 0);
  const atEntries = places.flatMap((place) => entriesAt(place, layers).flatMap(({ entry }) => entry.npcs));
  const people = [...new Set([...listedIn(layers, "cast"), ...atEntries])].filter((each) => linkName(each) !== null);
  const named = (uuids: readonly string[]): Option[] => byLabel(optionsOf(uuids, (uuid) => linkName(uuid) ?? ""));
  const saved = usual.place || usual.person;
  const offered = [{ value: "", label: t("IDLE.Lead.nowhere") }, ...named(places), ...named(people)];
  const among = withSaved(offered, saved, linkName(saved));
  const where = form.pick("select", "sitsOn", among, saved, { wide: true });
  if (!places.includes(where) && !(where && where === usual.place)) return { place: "", entry: "", person: where };

  const ids = entriesAt(where, layers).map(({ entry }) => entry.id);
  const savedEntry = where === usual.place ? usual.entry : "";
  const entries = withSaved(
    optionsOf(ids, (id) => entryGist(where, id, layers)),
    savedEntry,
  );
  return { place: where, entry: form.pick("select", "onEntry", entries, savedEntry, { wide: true }), person: "" };
}

function askLead(form: Form, book: LeadBook, usual: LeadFields): LeadFields {
  const { adventure } = book;
  const text = form.text("leadText", usual.text, { kind: "area" }).trim();
  const newClock = adventure ? Actions.writeClock({ adventure }) : Actions.addClock();
  form.section("", { buttons: [button(t("IDLE.Lead.newQuestion"), newClock, { look: "quiet", icon: "plus" })] });
  const clocks = book.clocks.map(({ id, name }) => ({ value: id, label: name }));
  const among = withSaved([...clocks, { value: "", label: t("IDLE.None") }], usual.question);
  const question = form.pick("select", "leadQuestion", among, usual.question, { wide: true });
  const by = question ? form.number("by", usual.by) : usual.by;
  form.section();
  return { text, question, by, ...askSpot(form, book, usual) };
}

/** Adds a lead, or edits the one whose id is `lead`. */
export function writeLead(form: Form, about: AboutLead): DialogSpec {
  const title = t(about.lead ? "IDLE.Command.editLead" : "IDLE.Command.addLead");
  const book = askBook(form, about);
  if (!book) return { title, fault: explain({ code: about.adventure ? "gone" : "noAdventure" }) };
  const question = about.question || (book.leads.at(-1)?.question ?? book.clocks.at(-1)?.id ?? "");
  const blank = { text: "", question, by: 1, place: "", entry: "", person: "", ...about.spot };
  const fields = askLead(form, book, book.leads.find(({ id }) => id === about.lead) ?? blank);
  const submit = t(about.lead ? "IDLE.Do.save" : "IDLE.Do.add");
  if (!fields.text) return { title, submit, width: 480, ...faultOf({ code: "blank", field: "leadText" }) };
  if (!book.adventure) {
    const command = about.lead ? Commands.editLead({ lead: about.lead, ...fields }) : Commands.addLead(fields);
    return { ...specFor("", command, submit), width: 480 };
  }
  const row = { adventure: book.adventure, ...(about.lead && { key: about.lead }) };
  const after = (): Promise<void> => saveRow(row, LEADS, fields);
  return { title, submit, width: 480, ...faultIn({ leads: [{ id: PACKAGE, ...fields }] }), after };
}

/** Starts the adventure on trial, with its plot laid over its places, to see what could be had in it. */
export function preparedQuestions(prepared: PreparedModel): QuestionsView {
  const book = bookOf(prepared);
  const places = lazyRecord({ keys: contentUuids, read: (uuid) => placeAt(uuid, book.layers) });
  const before = { ...readState(), adventure: null, places };
  const trial = decide(rulebook(), before, startOf(prepared, []));
  if (!trial.ok) return questionsView(before, book, undefined);
  const groups = prepared.party.length || USUAL_PARTY;
  return questionsView(
    trial.state,
    book,
    prospectsOf(rulebook(), trial.state, listedIn(book.layers, "places"), groups),
  );
}

/** For the booklet: each question's leads, with what each sits on. */
export interface PrintedQuestion {
  name: string;
  leads: { text: string; where: string; by: string }[];
}

function spotName({ place, entry, person }: WrittenLead, { layers }: LeadBook): string {
  if (place) return t("IDLE.Place.entryName", { place: nameOf(place), entry: entryGist(place, entry, layers) });
  return person ? (linkName(person) ?? t("IDLE.Gone")) : t("IDLE.Lead.anywhere");
}

export function printedQuestions(prepared: PreparedModel): PrintedQuestion[] {
  const book = bookOf(prepared);
  return byQuestion(book).map(({ clock, leads }) => ({
    name: clock?.name ?? t("IDLE.Lead.unfiled"),
    leads: leads.map((lead) => ({
      text: lead.text,
      where: spotName(lead, book),
      by: clock && lead.by !== 0 ? signed(lead.by) : "",
    })),
  }));
}
