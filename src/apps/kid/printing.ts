import { readState } from "../../commands/read";
import { kidAt, KidModel, kidOf } from "../../data/kid/model";
import { richOf } from "../../data/shared/rich";
import { isReadable } from "../../i18n/names";
import { compact, t } from "../../i18n/translate";
import { keysOf } from "../../rules/core/records";
import { xpSize } from "../../rules/kid/actions";
import { type Kid, newKid } from "../../rules/kid/kid";
import { type Perk, PERK_KINDS } from "../../rules/kid/perk";
import { KID_TEXTS } from "../../rules/kid/texts";
import { trackMakerFor } from "../character/corrections";
import { perkTerms } from "../character/perk-words";
import { printOut } from "../shared/paper";
import { type Rich, richView } from "../shared/rich";
import type { Track } from "../shared/tracks";
import { statusContext, type StatusContext } from "./status";
import { type MaturityRow, maturityRows } from "./story-tab";
import { type HarmRow, harmRows, playContext, type PlayContext } from "./tabs";

/** The context of `paper/kid`. Notes are left out, since they may hold secrets. */
interface PrintedKid {
  kid: Kid;
  /** Nobody, on a blank sheet. */
  actor: Actor.Implementation | undefined;
  status: StatusContext;
  play: PlayContext;
  playbookXp: Track;
  harm: HarmRow[];
  perks: { kind: Perk["kind"]; rows: { name: string; terms: string; rich: Rich | undefined }[] }[];
  record: MaturityRow[];
  texts: { label: string; text: string | undefined }[];
}

function printedKid(who: string, model: KidModel | undefined): PrintedKid {
  const kid = model ? kidOf(model) : newKid();
  const state = readState([who]);
  const makeTrack = trackMakerFor(who, false);
  const texts = keysOf(KID_TEXTS).filter((name) => name !== "epilogue" || model?.epilogue);
  return {
    kid,
    actor: model?.parent,
    status: statusContext(state, who, kid, makeTrack),
    play: playContext(state, who, kid, makeTrack),
    playbookXp: makeTrack("box", "", kid.xp.playbook, xpSize("playbook"), ""),
    harm: harmRows(who, kid),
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
    record: maturityRows(who, kid),
    texts: texts.map((name) => ({ label: t(`IDLE.Kid.FIELDS.${name}.label`), text: model?.[name] })),
  };
}

/** With no `kid`, a blank sheet. */
export function printKid({ kid: who = "" }: { kid?: string }): Promise<void> {
  const model = isReadable(who) ? kidAt(who) : undefined;
  return printOut("kid", model?.parent.name ?? t("TYPES.Actor.kid"), printedKid(who, model));
}
