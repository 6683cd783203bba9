import type { HeroModel } from "../../data/hero";
import { readState } from "../../play/read";
import { signed, t } from "../../play/words";
import { fatigueOn } from "../../rules/day/stack";
import { staminaLeft } from "../../rules/hero/hero";
import { LIMITS } from "../../rules/limits";
import { Form } from "../forms/form";
import { promptsOf } from "../kid/prompts";

import { debtRows } from "../kid/tabs";
import { button, iconButton } from "../kit/buttons";
import { counter } from "../kit/tracks";
import { undoArrow } from "../kit/undo";
import { collapsedBadges, fatigueBadges } from "../tracker/members";

export function heroContext(system: HeroModel): object {
  const who = system.parent.uuid;
  const state = readState([who]);
  const hero = system.state;
  const about = { hero: who };
  const counters = (...names: (keyof typeof hero)[]): object[] =>
    names.map((name) => counter(who, name, Number(hero[name])));
  const form = new Form(state);
  form.text("system.notes", system.notes, { kind: "area", most: LIMITS.text });
  return {
    status: { badges: [...collapsedBadges(hero), ...fatigueBadges(fatigueOn(state, who))], tools: [undoArrow(who)] },
    prompts: promptsOf(state, who),
    tests: [
      button(
        t("IDLE.Title.test"),
        { errand: "test", about },
        { look: "primary", icon: "die", tip: t("IDLE.Term.test.hint") },
      ),
      button(t("IDLE.Title.opposed"), { errand: "oppose", about }, { icon: "die", tip: t("IDLE.Term.opposed.hint") }),
      button(t("IDLE.Title.luck"), { errand: "luck", about }, { icon: "die", tip: t("IDLE.Term.luck.hint") }),
    ],
    stamina: {
      left: staminaLeft(hero),
      wounds: hero.wounds,
      drained: hero.drained,
      reading: t("IDLE.Count.of", { count: staminaLeft(hero), size: hero.stamina }),
      counters: counters("stamina", "wounds", "drained"),
    },
    scores: counters("skill", "luck", "fullLuck", "socialClass", "gold", "provisions"),
    specials: hero.specials.map(({ name, rating }) => ({
      roll: button(
        `${name} ${signed(rating)}`,
        { errand: "test", about: { hero: who, special: name } },
        { look: "quiet" },
      ),
      remove: iconButton("cross", t("IDLE.Do.remove", { name }), {
        request: { type: "removeSpecial", hero: who, name },
      }),
    })),
    addSpecial: button(t("IDLE.Do.addSpecial"), { errand: "special", about }, { look: "quiet", icon: "plus" }),
    debts: debtRows(who, hero.debts),
    sections: form.sections,
  };
}
