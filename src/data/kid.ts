import { OUTCOMES } from "../rules/dice";
import { ACTIONS, ATTRIBUTES, EFFECTS, POSITIONS, recordOf, XP_TRACKS } from "../rules/kid/actions";
import * as kids from "../rules/kid/kid";
import type { Ask, Group, Kid, Maturity, Perk, Playbook } from "../rules/kid/kid";
import { KID_TEXTS } from "../rules/kid/texts";
import { LIMITS } from "../rules/limits";
import { choice, count, type Field, type FieldsOf, flag, list, maybeChoice, record, type Schema, text } from "./fields";
import { debtsField, dotsField, knackFields, stampsField } from "./shared-fields";
import { StoredModel } from "./stored";

function termsFields(): FieldsOf<Pick<Ask, "id" | "action" | "position" | "effect">> {
  return { id: text(), action: choice(ACTIONS), position: choice(POSITIONS), effect: choice(EFFECTS) };
}

function stateField(): Field {
  return record<Kid>({
    dots: dotsField(),
    idle: count(0, { max: kids.IDLE_HOURS }),
    midnight: count(),
    where: choice(kids.WHERES),
    grounded: flag(),
    question: maybeChoice(kids.QUESTIONS),
    owed: count(),
    nextHours: count(0, { max: 2 }),
    escorted: flag(),
    cares: count(),
    maturities: list(
      record<Maturity>({
        kind: choice(kids.MATURITY_KINDS),
        tag: text(),
        attribute: maybeChoice(ATTRIBUTES),
        adventure: text(),
        words: text(),
      }),
    ),
    lastAdventure: text(),
    growing: count(0, { max: kids.GROWING_UP - 1 }),
    retired: flag(),
    harm: list(record<Kid["harm"][number]>({ id: text(), level: count(1, { min: 1, max: 3 }), name: text() })),
    healing: count(0, { max: kids.HEALING - 1 }),
    xp: record(recordOf(XP_TRACKS, () => count())),
    reviewDue: flag(),
    laterReviews: count(),
    downtime: list(text()),
    wantsChore: flag(),
    projects: list(
      record<Kid["projects"][number]>({
        id: text(),
        name: text(),
        size: count(4, { min: 1, max: LIMITS.clock }),
        ticks: count(),
      }),
    ),
    playbook: record<Playbook>({
      source: text(),
      name: text(),
      img: text(),
      question: text(),
      abilities: list(text()),
    }),
    perks: list(
      record<Perk>({
        id: text(),
        source: text(),
        kind: choice(kids.PERK_KINDS),
        name: text(),
        img: text(),
        ...knackFields(),
        usedOn: count(),
      }),
    ),
    bucks: count(),
    clues: count(),
    snacks: count(),
    debts: debtsField(),
    helping: text(),
    helpsWithCare: flag(),
    setUp: maybeChoice(kids.SET_UPS),
    asks: list(record<Ask>({ ...termsFields(), text: text() })),
    groups: list(
      record<Group>({
        ...termsFields(),
        members: list(
          record<Group["members"][number]>({
            id: text(),
            outcome: maybeChoice(OUTCOMES),
            effect: maybeChoice(EFFECTS),
            out: flag(),
          }),
        ),
      }),
    ),
  });
}

/** Only commands write `state`. The texts beside it belong to the sheet's form. */
export class KidModel extends StoredModel<Actor.Implementation> {
  declare state: Kid;
  declare stamps: { state: string };
  declare look: string;
  declare family: string;
  declare caregiver: string;
  declare curiosity: string;
  declare gang: string;
  declare notes: string;
  declare epilogue: string;
  /** The token's bar: Idle Hours left. */
  declare left: { value: number; max: number };

  static override ROWS = ["harm", "projects", "perks", "debts", "asks"].map((rows) => `state.${rows}`);

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...recordOf(Object.keys(KID_TEXTS), text),
      state: stateField(),
      stamps: stampsField(["state"]),
    };
  }

  override prepareDerivedData(): void {
    this.left = { value: kids.idleLeft(this.state), max: kids.capacity(this.state) };
  }
}
