import { catchUp } from "../../commands/connection";
import { isLeader } from "../../commands/election";
import { inert } from "../../data/shared/rich";
import { joined, t } from "../../i18n/translate";

/** A tab that has been asleep may have lost the lead without knowing, so this first catches up with the server. */
export async function stillLeads(): Promise<boolean> {
  await catchUp();
  return isLeader();
}

export async function reportFailures(migration: Promise<{ uuid: string; name?: string | null }[]>): Promise<void> {
  const failed = await migration;
  if (failed.length === 0) return;
  const names = failed.map(({ name, uuid }) => `${name || t("TYPES.Combat.dayStack")} (${uuid})`);
  ui.notifications.warn(inert(t("IDLE.Notice.notMigrated", { names: joined(names) })), { permanent: true });
}
