import * as v from "valibot";
import { fieldName } from "../data/shared/actor-numbers";
import { idFrom } from "../data/shared/ids";
import { actorAt } from "../data/shared/lookup";
import { PACKAGE } from "../data/shared/package";
import { inert, plainOf } from "../data/shared/rich";
import { sourceOf } from "../data/shared/storage";
import { t, textAt, warn } from "../i18n/translate";
import { LIMITS } from "../rules/core/limits";
import { gmIds } from "./cards";
import type { Writable } from "./read";
import { TIMINGS } from "./timings";
import { settles } from "./waiting";

// Tells the GMs where a hand edit and a command have met. It is a whisper, so that it waits for a GM who is away, and
// it holds the facts, so that each reader has them in their own language.

const valueShape = v.optional(v.nullable(v.union([v.number(), v.string()])));

const noteShape = v.object({
  kind: v.picklist(["crossed", "crossedNumber", "deleted", "left", "leftInTakingBack", "kept"]),
  uuid: v.string(),
  name: v.string(),
  path: v.optional(v.string()),
  /** The command's type. */
  command: v.optional(v.string()),
  /** The command changes the field `from` one value to `written`. */
  from: valueShape,
  written: valueShape,
  editedFrom: valueShape,
  edited: valueShape,
  now: valueShape,
});

export type EditNote = v.InferOutput<typeof noteShape>;

/** A field's value, as a note keeps it. */
export function noteValue(value: unknown): number | string | null {
  if (typeof value === "number") return value;
  if (value === undefined || value === null || value === "") return null;
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return (text.startsWith("<") && text.includes("</p>") ? plainOf(text) : text).slice(0, LIMITS.text);
}

/** What a note calls a document. An item goes with its owner's name. */
export function nameFor(document: Writable): string {
  const { parent } = document;
  // A Combat has no name, so it goes by its type.
  const name = document.name || (textAt(`TYPES.Combat.${sourceOf(document).type}`) ?? "");
  return parent instanceof Actor ? t("IDLE.Line", { who: parent.name, text: name }) : name;
}

function labelOf(uuid: string, path: string): string {
  const key = path.slice(path.lastIndexOf(".") + 1);
  const actor = actorAt(uuid);
  if (actor && path.startsWith("system.") && !path.startsWith("system.state."))
    return game.i18n.localize(fieldName(actor, path));
  return textAt(`IDLE.Term.${key}.name`) ?? textAt(`IDLE.Field.${key}`) ?? key;
}

function sentenceOf({ kind, uuid, name, path = "", command = "", ...values }: EditNote): string {
  const blanks = Object.entries(values).map(([key, value]) => [key, value ?? t("IDLE.Edit.nothing")]);
  return t(`IDLE.Edit.${kind}`, {
    ...Object.fromEntries(blanks),
    who: name,
    field: labelOf(uuid, path),
    command: textAt(`IDLE.Command.${command}`) ?? command,
  });
}

function htmlOf(notes: readonly EditNote[]): string {
  return notes.map((note) => `<p>${inert(sentenceOf(note))}</p>`).join("");
}

function notesOn(message: ChatMessage.Implementation): EditNote[] {
  const notes = message.flags[PACKAGE]?.editNotes;
  return message.isContentVisible && v.is(v.array(noteShape), notes) ? notes : [];
}

export function isPosted(key: string): boolean {
  return game.messages.has(idFrom(key));
}

/** Whispers these notes once for each `key`. The message's id is made from it, so any tab can tell that it is done. */
export async function postNotes(key: string, editNotes: EditNote[]): Promise<void> {
  if (editNotes.length === 0 || isPosted(key)) return;
  const data = { _id: idFrom(key), content: htmlOf(editNotes), whisper: gmIds(), flags: { [PACKAGE]: { editNotes } } };
  await settles(ChatMessage.implementation.create(data, { keepId: true }).catch(console.warn), TIMINGS.answerMs);
}

/** During `init`. */
export function showEditNotes(): void {
  Hooks.on("createChatMessage", (message) => {
    for (const note of notesOn(message)) warn(sentenceOf(note));
  });
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const notes = notesOn(message);
    const content = html.querySelector(".message-content");
    if (content && notes.length > 0) content.innerHTML = htmlOf(notes);
  });
}
