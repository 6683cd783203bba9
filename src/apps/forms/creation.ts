import { perkFieldsOf, playbookOf } from "../../data/copies";
import { PerkModel, PlaybookModel } from "../../data/items";
import { actorAt, kidAt } from "../../data/lookup";
import { SYSTEM } from "../../data/system";
import { actionName, compact, t, titled, trackName } from "../../play/words";
import { type Action, actionsOf, ATTRIBUTES, type Dots, STARTING_DOTS } from "../../rules/kid/actions";
import { LIMITS, sum } from "../../rules/limits";
import { type Template, templatesAt, templatesOf } from "../items/library";
import { button } from "../kit/buttons";
import { drawFrom } from "../windows/tables";
import { type Form, options, type Plan } from "./form";
import { perkCards } from "./kid-growth";

/** The compendium table that "surprise me" fills each text from. */
const TABLES = {
  name: "tableKidNames000",
  caregiver: "tableCaregivers0",
  curiosity: "tableCuriosities",
  look: "tableLooks000000",
  family: "tableFamilies000",
} as const;

function anyOf<Item>(items: readonly Item[]): Item | undefined {
  return items[Math.floor(Math.random() * items.length)];
}

async function surprise(form: Form, playbooks: Template<PlaybookModel>[]): Promise<void> {
  const playbook = anyOf(playbooks);
  form.answers.set("playbook", playbook?.uuid ?? "");
  const actions = actionsOf(form.state.options.actionSet);
  const dots = new Map(actions.map((action) => [action, playbook?.system.dots[action] ?? 0]));
  while (sum([...dots.values()]) < STARTING_DOTS.total) {
    const [action, count] = anyOf([...dots].filter(([, has]) => has < STARTING_DOTS.each)) ?? [];
    if (action) dots.set(action, (count ?? 0) + 1);
  }
  for (const [action, count] of dots) form.answers.set(`dots.${action}`, String(count));
  for (const [field, table] of Object.entries(TABLES)) {
    form.answers.set(field, (await drawFrom(`Compendium.${SYSTEM}.tables.RollTable.${table}`))?.text ?? "");
  }
}

/** The other action set keeps the playbook's dots, in case the table switches. */
function askDots(form: Form, start: Dots): Dots {
  const dots = { ...start };
  const counts = options<string>(["0", "1", "2", "3", "4"], String);
  for (const attribute of ATTRIBUTES) {
    form.section(trackName(attribute), { columns: form.state.options.actionSet === "blades" ? 4 : 3 });
    for (const action of actionsOf(form.state.options.actionSet, attribute)) {
      const details = { label: actionName(action), tip: t(`IDLE.Action.${action}.hint`), wide: false };
      dots[action] = Number(form.pick("pills", `dots.${action}`, counts, String(start[action]), details));
    }
  }
  return dots;
}

function advice(dots: Dots, actions: Action[]): NonNullable<Plan["forecast"]> {
  const left = STARTING_DOTS.total - sum(actions.map((action) => dots[action]));
  const rows = [
    { label: t(left < 0 ? "IDLE.Create.over" : "IDLE.Create.left"), value: String(Math.abs(left)), warning: left < 0 },
  ];
  const high = actions.some((action) => dots[action] > STARTING_DOTS.each);
  return high
    ? [...rows, { label: t("IDLE.Create.high", { most: STARTING_DOTS.each }), value: "", warning: true }]
    : rows;
}

export async function create(
  form: Form,
  { kid: who, surprise: asked }: { kid: string; surprise?: boolean },
): Promise<Plan> {
  const kid = form.kid(who);
  const playbooks = await templatesOf("playbook", PlaybookModel);
  if (asked && form.answers.size === 0) await surprise(form, playbooks);
  const again = button(
    t("IDLE.Do.surprise"),
    { errand: "create", about: { kid: who, surprise: true } },
    { icon: "die" },
  );
  form.section(t("IDLE.Create.who"), { buttons: [again] });
  const name = form.text("name", actorAt(who)?.name).trim();
  const texts = (["caregiver", "curiosity", "look", "family"] as const).map(
    (field) => [field, form.text(field, kidAt(who)?.[field], { wide: false, kind: "area" })] as const,
  );

  form.section();
  const cards = playbooks.map(({ uuid, name: label, img, system }) => ({
    value: uuid,
    label,
    img,
    tip: system.description,
  }));
  const chosen = form.pick(
    "cards",
    "playbook",
    cards,
    cards.find(({ label }) => label === kid.playbook.name)?.value ?? "",
  );
  const playbook = playbooks.find(({ uuid }) => uuid === chosen);
  if (playbook) form.note(compact(playbook.system.description));
  const abilities = await templatesAt(playbook?.system.abilities ?? [], PerkModel);
  const known = abilities.find((each) => kid.perks.some((perk) => perk.name === each.name));
  const ability = form.pick("cards", "ability", perkCards(abilities), known?.uuid ?? "");
  const perks = await templatesAt([ability, ...(playbook?.system.gear ?? [])], PerkModel);

  const actions = actionsOf(form.state.options.actionSet);
  const hasDots = actions.some((action) => kid.dots[action] > 0);
  const dots = askDots(form, (!hasDots && playbook?.system.dots) || kid.dots);
  const tooLong = name.length > LIMITS.name || texts.some(([, text]) => text.length > LIMITS.text);
  return {
    title: titled(who, t("IDLE.Command.build")),
    width: 720,
    submit: t("IDLE.Do.finish"),
    fault: tooLong ? t("IDLE.Create.tooLong", { name: LIMITS.name, most: LIMITS.text }) : undefined,
    forecast: advice(dots, actions),
    command: {
      type: "build",
      kid: who,
      playbook: playbook ? playbookOf(playbook) : kid.playbook,
      dots,
      perks: perks.map(perkFieldsOf),
    },
    after: async () => actorAt(who)?.update({ ...(name && { name }), system: Object.fromEntries(texts) }),
  };
}
