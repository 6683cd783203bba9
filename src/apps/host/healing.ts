// An account counts what a character has lost to hunger and lack of sleep. When that is healed on the host's own sheet, the
// count has to come down too, or their next wound would be mistaken for it.
import { isLeader } from "../../commands/election";
import { markOn } from "../../commands/marks";
import { readState } from "../../commands/read";
import { ACCOUNTS, AccountsModel } from "../../data/host/accounts";
import { journalAt } from "../../data/shared/lookup";
import { contains } from "../../data/shared/operations";
import { modelAs, modelOf, saveTo } from "../../data/shared/storage";
import { lossesOf } from "../../rules/host/hosted";

function hasLosses({ uuid }: Actor.Implementation): boolean {
  const model = modelAs(AccountsModel, journalAt(ACCOUNTS));
  return !!model?.accounts.some(({ id, lost }) => id === uuid && lost > 0);
}

/** Lowers each account's losses to what its sheet still shows. The leader also does this as it takes over. */
export async function saveHealedLosses(): Promise<void> {
  const journal = journalAt(ACCOUNTS);
  const model = modelOf(journal);
  if (!journal || !(model instanceof AccountsModel)) return;
  const state = readState(model.accounts.map(({ id }) => id));
  const accounts = model.accounts.map((account) => ({ ...account, lost: lossesOf(state, account.id) }));
  if (!contains(model.accounts, accounts)) await saveTo(journal, { system: { accounts } });
}

export function watchHealing(): void {
  Hooks.on("updateActor", (actor, _changes, options) => {
    if (isLeader() && !markOn(options) && hasLosses(actor)) void saveHealedLosses();
  });
}
