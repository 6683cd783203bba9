import { Commands } from "../../commands/builders";
import { explain } from "../../commands/explain";
import { senderOf } from "../../commands/read";
import { nameOf, pictureOf } from "../../i18n/names";
import { counted, t } from "../../i18n/translate";
import type { State } from "../../rules/core/state";
import { accountOf, lossesOf, rankOf } from "../../rules/host/hosted";
import { type DebtRow, debtRows } from "../day-stack/money";
import { type Button, button, refuseIf } from "../shared/buttons";
import { type DialogSpec, type Form, specFor } from "../shared/form";
import { Actions, type UiAction } from "../shared/ui-actions";

// What the module remembers of each character, and the GM's corrections to it.

export function setRank(form: Form, { actor }: { actor: string }): DialogSpec {
  form.note(t("IDLE.Term.socialClass.hint"));
  const rank = form.number("rank", rankOf(form.state, actor) ?? 0);
  return specFor(actor, Commands.setRank({ actor, rank }), t("IDLE.Do.save"));
}

export function setLosses(form: Form, { actor }: { actor: string }): DialogSpec {
  form.note(t("IDLE.Host.lossesHint"));
  const lost = form.number("lost", lossesOf(form.state, actor));
  return specFor(actor, Commands.setLosses({ actor, lost }), t("IDLE.Do.save"));
}

/** One of the `rows` of the `idle-accounts` partial. */
interface AccountRow {
  name: string;
  img: string | undefined;
  /** Each states a number, and lets a GM correct it. */
  facts: Button[];
  debts: DebtRow[];
}

function accountRow(state: State, actor: string): AccountRow {
  const fact = (text: string, action: UiAction): Button =>
    refuseIf(
      !game.user.isGM && explain({ code: "gmOnly" }),
      button(text, action, { look: "quiet", key: `${action.ui} ${actor}` }),
    );
  const rank = rankOf(state, actor);
  return {
    name: nameOf(actor),
    img: pictureOf(actor),
    facts: [
      fact(rank === null ? t("IDLE.Host.noRank") : t("IDLE.Host.rank", { rank }), Actions.setRank({ actor })),
      fact(counted("losses", lossesOf(state, actor)), Actions.setLosses({ actor })),
    ],
    debts: debtRows(actor, accountOf(state, actor).debts),
  };
}

/** Those of this user's characters who are on the adventure, or have an account. */
export function accounts({ state }: Form): DialogSpec {
  const listed = [...(state.adventure?.stack.members ?? []), ...state.accounts].map(({ id }) => id);
  const rows = [...new Set(listed)].filter(senderOf().owns).map((who) => accountRow(state, who));
  return { title: t("IDLE.Host.accounts"), width: 460, view: { partial: "idle-accounts", rows } };
}
