import { readState } from "../../commands/read";
import { kidAt, kidOf } from "../../data/kid/model";
import { richOf } from "../../data/shared/rich";
import { harmName, hurtName } from "../../i18n/kid";
import { isReadable } from "../../i18n/names";
import { compact, t } from "../../i18n/translate";
import { keysOf } from "../../rules/core/records";
import { xpSize } from "../../rules/kid/actions";
import { HARM_SLOTS } from "../../rules/kid/harm";
import { newKid } from "../../rules/kid/kid";
import { PERK_KINDS } from "../../rules/kid/perk";
import { KID_TEXTS } from "../../rules/kid/texts";
import { perkTerms } from "../character/perk-words";
import { printOut } from "../shared/paper";
import { richView } from "../shared/rich";
import { statusContext, tracksOf } from "./status";
import { playContext, recordContext } from "./tabs";

/** With no `kid`, a blank sheet. Notes are left out, since they may hold secrets. */
export function printKid({ kid: who = "" }: { kid?: string }): Promise<void> {
  const model = isReadable(who) ? kidAt(who) : undefined;
  const kid = model ? kidOf(model) : newKid();
  const state = readState([who]);
  const tracks = tracksOf(who, false);
  const texts = keysOf(KID_TEXTS).filter((name) => name !== "epilogue" || model?.epilogue);
  return printOut("kid", model?.parent.name ?? t("TYPES.Actor.kid"), {
    kid,
    actor: model?.parent,
    status: statusContext(state, who, kid, tracks),
    play: playContext(state, who, kid, tracks),
    playbookXp: tracks("box", "", kid.xp.playbook, xpSize("playbook"), ""),
    harm: HARM_SLOTS.map((_, row) => ({
      effect: harmName(row + 1),
      level: row + 1,
      marks: kid.harm.filter(({ level }) => level === row + 1).map((harm) => ({ name: hurtName(harm) })),
    })),
    perks: PERK_KINDS.map((kind) => ({
      kind,
      rows: kid.perks
        .filter((perk) => perk.kind === kind)
        .map((perk) => ({
          name: perk.name,
          terms: perkTerms(perk),
          rich: richView(perk.html ?? richOf(compact(perk.description))),
        })),
    })),
    record: recordContext(who, kid),
    texts: texts.map((name) => ({ label: t(`IDLE.Kid.FIELDS.${name}.label`), text: model?.[name] })),
  });
}
