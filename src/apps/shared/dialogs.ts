import { explain } from "../../commands/explain";
import { subjectOf } from "../../commands/request";
import { actorAt } from "../../data/shared/lookup";
import { t } from "../../i18n/translate";
import type { Form } from "./form";
import { type DialogBuilder, LiveDialog } from "./live-dialog";
import { useJobs } from "./ui-actions";

/** Why this user may not see a dialog. It is asked at every redraw, so it follows their permission. */
function secrecy(about: object, gmOnly: boolean): string | undefined {
  if (gmOnly && !game.user.isGM) return explain({ code: "gmOnly" });
  const who = subjectOf(about);
  return actorAt(who)?.testUserPermission(game.user, "OBSERVER") === false
    ? explain({ code: "notYours", who })
    : undefined;
}

/** Makes each of these a UI action that opens it. */
export function useDialogs(
  dialogs: Record<string, DialogBuilder<never>>,
  { gmOnly = false }: { gmOnly?: boolean } = {},
): void {
  for (const [name, build] of Object.entries(dialogs)) {
    const open = (about: object, opener?: Element): Promise<void> => {
      const guarded = (form: Form): ReturnType<typeof build> => {
        const fault = secrecy(about, gmOnly);
        return fault ? { title: t("IDLE.Notice.private"), fault } : Reflect.apply(build, undefined, [form, about]);
      };
      return LiveDialog.open(name, guarded, about, opener);
    };
    useJobs({ [name]: open });
  }
}
