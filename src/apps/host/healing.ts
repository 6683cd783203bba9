// A loss that is healed on the host's own sheet has to be struck off, or the next wound would be taken for it.
import { isLeader } from "../../commands/election";
import { markOn } from "../../commands/marks";
import { readState } from "../../commands/read";
import { ACCOUNTS, AccountsModel } from "../../data/host/accounts";
import { journalAt } from "../../data/shared/lookup";
import { contains } from "../../data/shared/operations";
import { modelOf, saveTo } from "../../data/shared/storage";
import { lossesOf } from "../../rules/host/hosted";

function hasLosses({ uuid }: Actor.Implementation): boolean {
  const model = modelOf(journalAt(ACCOUNTS));
  return model instanceof AccountsModel && model.accounts.some(({ id, lost }) => id === uuid && lost > 0);
}

/** Saves each account's losses as its sheet now bears them out. The leader also does this as it takes over. */
export async function strikeOffHealed(): Promise<void> {
  const journal = journalAt(ACCOUNTS);
  const model = modelOf(journal);
  if (!journal || !(model instanceof AccountsModel)) return;
  const state = readState(model.accounts.map(({ id }) => id));
  const accounts = model.accounts.map((account) => ({ ...account, lost: lossesOf(state, account.id) }));
  if (!contains(model.accounts, accounts)) await saveTo(journal, { system: { accounts } });
}

export function watchHealing(): void {
  Hooks.on("updateActor", (actor, _changes, options) => {
    if (isLeader() && !markOn(options) && hasLosses(actor)) void strikeOffHealed();
  });
}
