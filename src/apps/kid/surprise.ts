// "Surprise me", in the guide that makes a kid. It writes straight into the form's answers, and notes each one that it
// wrote under `surprise.<name>`. An answer that differs from its note is the user's own, and is left alone.
import type { PlaybookModel } from "../../data/kid/items";
import { actorAt } from "../../data/shared/lookup";
import { PACKAGE } from "../../data/shared/package";
import { savedAt } from "../../data/shared/storage";
import { t } from "../../i18n/translate";
import { drawFrom } from "../../play/tables";
import { sum } from "../../rules/core/limits";
import { type Action, actionsOf, STARTING_DOTS } from "../../rules/kid/actions";
import type { Form } from "../shared/form";
import type { Template } from "../shared/library";
import { kidIn } from "./choices";
import { savedText } from "./texts";

export const GUIDE_TEXTS = ["name", "caregiver", "curiosity", "look", "family"] as const;

/** The compendium table that each is drawn from. */
const TABLES: Record<(typeof GUIDE_TEXTS)[number], string> = {
  name: "tableKidNames000",
  caregiver: "tableCaregivers0",
  curiosity: "tableCuriosities",
  look: "tableLooks000000",
  family: "tableFamilies000",
};

/** Each playbook has its own answers for dots, so that those placed for one do not follow to the next. */
export function dotsAnswer(playbook: Template<PlaybookModel> | undefined, action: Action): string {
  return `dots.${playbook?.id ?? "own"}.${action}`;
}

function pickAtRandom<Item>(items: readonly Item[]): Item | undefined {
  return items[Math.floor(Math.random() * items.length)];
}

/** Whether nobody has named this kid: they have the name that Foundry gave them, or that we did in the GM's language. */
function isUnnamed(who: string): boolean {
  const actor = actorAt(who);
  const given = [
    t("TYPES.Actor.kid"),
    actor && savedAt(actor, `flags.${PACKAGE}.placeholder`),
    ...game.users.map((user) => t("IDLE.Welcome.kidName", { user: user.name })),
  ];
  return given.includes(actor?.name.replace(/ \(\d+\)$/, ""));
}

/** Fills in whatever the user has not chosen or written. Pressed again, it redoes only its own answers. */
export async function surprise(form: Form, who: string, playbooks: Template<PlaybookModel>[]): Promise<void> {
  const { answers } = form;
  const isUsersOwn = (name: string): boolean =>
    !!answers.get(name) && answers.get(name) !== answers.get(`surprise.${name}`);
  const fill = (name: string, value: string): void => {
    if (!isUsersOwn(name)) answers.set(name, value).set(`surprise.${name}`, value);
  };

  fill("playbook", pickAtRandom(playbooks)?.uuid ?? "");
  const playbook = playbooks.find(({ uuid }) => uuid === answers.get("playbook"));
  const start = (playbook?.system ?? kidIn(form, who)).dots;
  const dots = actionsOf(form.state.options.actionSet).map((action) => {
    const name = dotsAnswer(playbook, action);
    return { name, count: isUsersOwn(name) ? Number(answers.get(name)) : start[action] };
  });
  for (let left = STARTING_DOTS.total - sum(dots.map(({ count }) => count)); left > 0; left--) {
    const lucky = pickAtRandom(dots.filter(({ name, count }) => count < STARTING_DOTS.each && !isUsersOwn(name)));
    if (lucky) lucky.count += 1;
  }
  for (const { name, count } of dots) fill(name, String(count));

  const open = GUIDE_TEXTS.filter(
    (field) => answers.has(field) || (field === "name" ? isUnnamed(who) : !savedText(who, field)),
  );
  const drawn = await Promise.all(
    open.map((field) => drawFrom(`Compendium.${PACKAGE}.tables.RollTable.${TABLES[field]}`)),
  );
  for (const [index, field] of open.entries()) fill(field, drawn[index]?.text ?? "");
}
