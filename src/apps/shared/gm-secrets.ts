// Foundry shows a secret to whoever owns its document. An ability or a piece of gear changes owners, so a secret in one is
// the GM's unless a player wrote it.
import { PACKAGE } from "../../data/shared/package";
import { asRich, parsed, SECRETS } from "../../data/shared/rich";
import { type Saved, savedAt, sourceOf } from "../../data/shared/storage";

/** The ids of the secrets that players wrote. */
const PLAYERS_SECRETS = `flags.${PACKAGE}.playersSecrets`;

function keepsSecretsFromUser(document: Saved): boolean {
  return !game.user.isGM && ["ability", "gear"].includes(sourceOf(document).type ?? "");
}

function gmSecretsIn(body: HTMLElement, document: Saved): Element[] {
  const saved = savedAt(document, PLAYERS_SECRETS);
  const playersIds: unknown[] = Array.isArray(saved) ? saved : [];
  const secrets = [...body.querySelectorAll(SECRETS)].filter(({ id }) => !playersIds.includes(id));
  // One that is inside another goes wherever that does.
  return secrets.filter((secret) => !secrets.some((other) => other !== secret && other.contains(secret)));
}

/** A document's rich text, less what this user may not read even as its owner. */
export function withoutGmSecrets(html: string, document: Saved): string {
  if (!keepsSecretsFromUser(document)) return html;
  const body = parsed(html);
  for (const secret of gmSecretsIn(body, document)) secret.remove();
  return body.innerHTML;
}

/** The changes that save what this user has written at `path`, and keep the secrets that they were not shown. */
export function changesKeepingSecrets(document: Saved, path: string, written: string): Record<string, unknown> {
  if (!keepsSecretsFromUser(document)) return { [path]: written };
  const hidden = gmSecretsIn(parsed(String(savedAt(document, path))), document);
  const body = parsed(asRich(written));
  const own = [...body.querySelectorAll("section.secret")].filter((secret) => secret.matches(SECRETS));
  for (const secret of own) secret.id ||= `secret-${foundry.utils.randomID()}`;
  return {
    [path]: body.innerHTML + hidden.map(({ outerHTML }) => outerHTML).join(""),
    [PLAYERS_SECRETS]: own.map(({ id }) => id),
  };
}
