import { isNewer } from "../../data/stored";
import { t } from "../../play/words";
import type { Errand } from "../errands";

/** What the top of any sheet says about why something on it will not work. */
export function headerContext(document: Actor.Implementation | Item.Implementation): object {
  const noPicker: Errand = { errand: "say", about: { text: t("IDLE.Notice.noPicker") } };
  return {
    newer: isNewer(document.system),
    packed: document instanceof Actor && !!document.pack,
    noPicker: !game.user.can("FILES_BROWSE") && JSON.stringify(noPicker),
  };
}
