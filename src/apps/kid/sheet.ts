import { Commands } from "../../commands/builders";
import { readState } from "../../commands/read";
import { KidModel, kidOf } from "../../data/kid/model";
import { t } from "../../i18n/translate";
import { keysOf } from "../../rules/core/records";
import { isGrownUp, type Kid } from "../../rules/kid/kid";
import { KID_TEXTS } from "../../rules/kid/texts";
import { CharacterSheet } from "../character/sheet";
import { button } from "../shared/buttons";
import { closest } from "../shared/inputs";
import { template } from "../shared/templates";
import { Actions } from "../shared/ui-actions";
import { caregiverButtons, setCaregiver } from "./caregiver";
import { offerToKid } from "./drops";
import { statusContext, tracksOf } from "./status";
import { downtimeContext, playContext, pocketsContext, recordContext } from "./tabs";
import { asShown, layoutOf } from "./texts";

const TABS = ["play", "pockets", "downtime", "story"] as const;

function textsOf(system: KidModel, kid: Kid): object[] {
  const shown = keysOf(KID_TEXTS).filter((name) => name !== "epilogue" || isGrownUp(kid) || system.epilogue);
  return shown.map((name) => {
    const { area, wide } = layoutOf(name);
    return {
      name,
      value: asShown(name, system[name]),
      elementType: area ? "textarea" : "input",
      classes: wide ? "idle-wide" : "",
    };
  });
}

export class KidSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = { classes: ["idle-kid"], position: { width: 720, height: 680 } };

  static override PARTS = {
    header: { template: template("shared/sheet-header") },
    status: { template: template("kid/status") },
    tabs: { template: template("kid/tabs") },
    ...Object.fromEntries(TABS.map((tab) => [tab, { template: template(`kid/${tab}`), scrollable: [""] }])),
  };

  static override TABS = { primary: { tabs: TABS.map((id) => ({ id })), initial: "play", labelPrefix: "IDLE.Tab" } };

  protected override readonly peers = "kids";

  protected override characterContext(): object {
    const { system, uuid: who, pack } = this.actor;
    if (!(system instanceof KidModel)) return {};
    const state = readState([who]);
    const kid = kidOf(system);
    const tracks = tracksOf(who, this.isEditable && !pack);
    const chooseFace = button(t("IDLE.Do.chooseFace"), Actions.face({ kid: who }), { look: "quiet", icon: "eye" });
    const unretire = button(t("IDLE.Do.unretire"), { command: Commands.retire({ kid: who, retired: false }) });
    return {
      status: statusContext(state, who, kid, tracks),
      play: playContext(state, who, kid, tracks),
      pockets: pocketsContext(state, this.actor, kid, tracks),
      downtime: downtimeContext(state, who, kid, tracks),
      texts: textsOf(system, kid),
      portrait: !game.user.can("FILES_BROWSE") && chooseFace.click,
      questions: kid.playbook.questions,
      memories: kid.memories.filter(({ words }) => words),
      caregiver: [chooseFace, ...caregiverButtons(system)],
      record: recordContext(who, kid),
      storyButtons: [
        button(t("IDLE.Command.build"), Actions.create({ kid: who }), { look: "quiet", icon: "pencil" }),
        button(t("IDLE.Paper.print"), Actions.printKid({ kid: who }), { look: "quiet", reads: true }),
        button(t("IDLE.Paper.blank"), Actions.printKid(), { look: "quiet", reads: true }),
        ...(kid.retired ? [unretire] : []),
      ],
    };
  }

  protected override async _onDropActor(event: DragEvent, { uuid }: Actor.Implementation): Promise<null> {
    if (!closest(event, ".ProseMirror")) await setCaregiver(this.actor.uuid, uuid);
    return null;
  }

  protected override async takeItem(item: Item.Implementation): Promise<void> {
    if (!(await offerToKid(this.actor.uuid, item, this.element))) await super.takeItem(item);
  }
}
