import type { Receipt } from "../data/chat/model";
import { actorAt } from "../data/shared/lookup";
import { savedPicture } from "../data/shared/pictures";
import { contentAt, type ContentDocument } from "../data/shared/storage";
import { storage } from "../installed";
import type { GameEvent } from "../rules/core/events";
import { timeOf } from "../rules/core/slots";
import { joined, t } from "./translate";

// A name, like a picture, is shown only to someone who has permission on its document now.

/** Gives what to call an actor or a place. */
export type Names = (uuid: string) => string;
type Remembered = Receipt["names"];
type Named = Actor.Implementation | ContentDocument;

function documentAt(uuid: string): Named | undefined {
  return actorAt(uuid) ?? contentAt(uuid);
}

/** Players know each other's characters, whatever permission was set. */
function isKnownTo(user: User.Implementation, document: Named): boolean {
  return document.testUserPermission(user, "LIMITED") || (document instanceof Actor && document.hasPlayerOwner);
}

function isKnownToAll(document: Named): boolean {
  const { players } = game.users;
  if (players.length > 0) return players.every((player) => isKnownTo(player, document));
  return (document.ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED;
}

export function isKnown(uuid: string): boolean {
  const document = documentAt(uuid);
  return !!document && isKnownTo(game.user, document);
}

export function isPublic(uuid: string): boolean {
  const document = documentAt(uuid);
  return !!document && isKnownToAll(document);
}

/** Whether this user may read an actor's numbers. */
export function isReadable(uuid: string): boolean {
  const actor = actorAt(uuid);
  return !!actor && (actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER"));
}

function naming(remembered: Remembered, knows: (uuid: string) => boolean, knowsSecrets: boolean): Names {
  return (uuid) => {
    const live = documentAt(uuid);
    const past = remembered.find(({ id }) => id === uuid);
    if (!live && !past) return t("IDLE.Gone");
    const name = live ? knows(uuid) && live.name : (knowsSecrets || !past?.secret) && past?.name;
    return name || t(uuid.startsWith(`${storage().contentKind}.`) ? "IDLE.Unknown.place" : "IDLE.Unknown.actor");
  };
}

/** Names for this user's own screen. */
export function myNames(remembered: Remembered = []): Names {
  return naming(remembered, isKnown, game.user.isGM);
}

/** Names for text that is saved, and that anyone may read. */
export function publicNames(remembered: Remembered = []): Names {
  return naming(remembered, isPublic, false);
}

/** For a card, which is sent along with the write that lets the players know of a place. */
export function postedNames(remembered: Remembered): Names {
  return (uuid) => remembered.find(({ id, secret }) => id === uuid && !secret)?.name ?? publicNames(remembered)(uuid);
}

export function nameOf(uuid: string): string {
  return myNames()(uuid);
}

export function pictureOf(uuid: string): string | undefined {
  const document = documentAt(uuid);
  return (document && isKnown(uuid) && savedPicture(document)) || undefined;
}

export function namesIn(events: readonly GameEvent[]): Remembered {
  const uuids = new Set(JSON.stringify(events).match(/(?<=")(Actor|Item|JournalEntry|Scene)\.[\w.]+(?=")/g));
  return [...uuids].flatMap((id) => {
    const document = documentAt(id);
    return document ? [{ id, name: document.name, secret: !isKnownToAll(document) }] : [];
  });
}

/** A debt keeps its lender's name, for when the lender is gone. */
export function lenderName(lender: string | undefined, name: string, names: Names = nameOf): string {
  return lender && documentAt(lender) ? names(lender) : name;
}

/** "Ada: Prowl", or with nobody just the text. */
export function titled(who: string, text: string): string {
  return who ? t("IDLE.Line", { who: nameOf(who), text }) : text;
}

/** Events by their labels, in quotation marks, since a label may be a whole sentence. */
export function eventNames(labels: readonly string[]): string {
  return joined(labels.map((name) => (name ? t("IDLE.Pin.quoted", { name }) : t("IDLE.Pin.unnamed"))));
}

/** "Evening (late)". */
export function timeName(scene: number): string {
  const { period, part } = timeOf(scene);
  return t(`IDLE.Time.${period}.${part}`);
}
