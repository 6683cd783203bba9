import { catchUp } from "../../commands/connection";
import { isLeader } from "../../commands/election";
import { inert } from "../../data/shared/rich";
import { joined, t } from "../../i18n/translate";

/** A tab that has been asleep first hears whether another has taken the lead. */
export async function stillLeads(): Promise<boolean> {
  await catchUp();
  return isLeader();
}

export async function reportFailures(migration: Promise<{ uuid: string; name?: string | null }[]>): Promise<void> {
  const names = (await migration).map(({ name, uuid }) => `${name || t("TYPES.Combat.dayStack")} (${uuid})`);
  if (names.length > 0)
    ui.notifications.warn(inert(t("IDLE.Notice.notMigrated", { names: joined(names) })), { permanent: true });
}
