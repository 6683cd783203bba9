// No secret is anywhere in a player's page. A mark is a secret if it is first saved only where the docs say that
// players cannot see, and stays one until the GM opens that very place. A copy made elsewhere does not excuse it.
import { marksIn } from "../marks.ts";
import { kept, type Saved } from "../saved.ts";
import type { Check } from "../step.ts";

const SECRET_SECTION = /<section class="secret"[^>]*>.*?<\/section>/g;
/** The fields of a place or an NPC that are the GM's alone. */
const GM_FIELDS = ["notes", "gm", "wants", "knows", "manner", "pages"];

interface Sorting {
  secret: string[];
  /** In the open, but not by any choice of the GM's. */
  plain: string[];
  /** Where the GM could have hidden it, and has not. */
  opened: string[];
}

const levelOf = ({ ownership = {} }) =>
  Math.max(
    0,
    ...Object.entries<number>(ownership).flatMap(([user, level]) => (user.startsWith("Gamemaster") ? [] : level)),
  );

function sortMarks({ data }: Saved, into: Sorting) {
  const isPrivate = data.type === "location" || data.type === "npc";
  const level = levelOf(data);

  const visit = (value: unknown, pile: keyof Sorting) => {
    if (typeof value === "string") {
      // A secret section shows to its document's owners.
      const sections = level < 3 ? (value.match(SECRET_SECTION) ?? []) : [];
      into.secret.push(...marksIn(sections.join(" ")));
      into[pile].push(...marksIn(level < 3 ? value.replaceAll(SECRET_SECTION, " ") : value));
      for (const section of value.match(/<section class="secret revealed".*?<\/section>/g) ?? [])
        into.opened.push(...marksIn(section));
    } else if (value && typeof value === "object") {
      // A clock or a timed event.
      const hidden = value.hidden ?? value.secret;
      const own = hidden === undefined ? pile : hidden ? "secret" : "opened";
      for (const [key, inner] of Object.entries(value))
        visit(inner, isPrivate && GM_FIELDS.includes(key) ? "secret" : own);
    }
  };

  const { name, flags: _flags, prototypeToken: _token, ...rest } = data;
  visit(name, !isPrivate ? "plain" : level > 0 ? "opened" : "secret");
  visit(rest, "plain");
}

export function secrets(): Check {
  const seen = new Set<string>();
  /** Each secret mark, and the document that it was first on. */
  const hidden = new Map<string, string>();

  return ({ before, after, screens }) => {
    const sorting: Sorting = { secret: [], plain: [], opened: [] };
    const changed = kept(after).filter((saved) => saved.marks.length > 0 && before.get(saved.uuid) !== saved);
    for (const saved of changed) sortMarks(saved, sorting);
    for (const mark of sorting.secret) {
      const { data } = changed.find(({ marks }) => marks.includes(mark))!;
      if (!seen.has(mark) && !sorting.plain.includes(mark)) hidden.set(mark, data.name ?? "the adventure");
    }
    for (const mark of sorting.opened) hidden.delete(mark);
    for (const mark of Object.values(sorting).flat()) seen.add(mark);

    return [screens.player1, screens.player2].flatMap(({ marks }) =>
      Object.entries(marks).flatMap(([mark, where]) => {
        const source = hidden.get(mark);
        return hidden.delete(mark) ? [`a player has the secret ${mark}, of ${source}, in ${where}`] : [];
      }),
    );
  };
}
