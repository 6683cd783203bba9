import { Commands } from "../../commands/builders";
import { perform } from "../../commands/perform";
import { GangModel, gangOf } from "../../data/gang/model";
import { actorAt } from "../../data/shared/lookup";
import { nameOf, pictureOf } from "../../i18n/names";
import { joined, t } from "../../i18n/translate";
import { type Bond, type Gang, MOST_STRAIN, STANCES } from "../../rules/gang/gang";
import { belongingsOf } from "../character/belongings";
import { counter } from "../character/corrections";
import { CharacterSheet } from "../character/sheet";
import { type Tracks, tracksOf } from "../kid/status";
import { button, iconButton } from "../shared/buttons";
import { closest } from "../shared/inputs";
import { linkButton } from "../shared/library";
import { template } from "../shared/templates";
import { Actions, runUiAction } from "../shared/ui-actions";
import { undoArrow } from "../shared/undo";

function memberView(gang: string, kid: string): object {
  const name = nameOf(kid);
  const leave = iconButton("cross", t("IDLE.Do.remove", { name }), { command: Commands.leaveGang({ gang, kid }) });
  const mayLeave = actorAt(kid)?.isOwner ?? true;
  return { open: { ...linkButton(kid), img: pictureOf(kid) }, tools: mayLeave ? [leave] : [] };
}

function tiesView(gang: string, { ties }: Gang, stance: (typeof STANCES)[number]): object {
  const links = ties
    .filter((tie) => tie.stance === stance)
    .map(({ id: npc }) => ({
      open: { ...linkButton(npc), img: pictureOf(npc) },
      tools: [
        iconButton("cross", t("IDLE.Do.remove", { name: nameOf(npc) }), { command: Commands.setTie({ gang, npc }) }),
      ],
    }));
  const add = button(t(`IDLE.Gang.add.${stance}`), Actions.addTie({ gang, stance }), { look: "quiet", icon: "plus" });
  return { label: t(`IDLE.Gang.ties.${stance}`), links, tools: [add], dropless: true };
}

export function bondName({ between }: Bond): string {
  return joined(between.map(nameOf));
}

function gangContext(actor: Actor.Implementation, gang: Gang, tracks: Tracks): object {
  const who = actor.uuid;
  const about = { gang: who };
  return {
    members: gang.members.map((kid) => memberView(who, kid)),
    join: button(t("IDLE.Command.joinGang"), Actions.joinGang(about), { look: "quiet", icon: "plus" }),
    tin: counter(who, "tin", gang.tin),
    useTin: button(t("IDLE.Command.useTin"), Actions.useTin(about), { icon: "coin" }),
    stash: belongingsOf(actor).filter((list) => list.kind === "gear" || list.rows.length > 0),
    addProject: button(t("IDLE.Command.addProject"), Actions.addGangProject(about), { look: "quiet", icon: "plus" }),
    projects: gang.projects.map(({ id: project, name, size, ticks }) => ({
      name,
      track: tracks("clock", name, ticks, size, "project", project),
      tools: [
        button(t("IDLE.Command.project"), Actions.gangProject({ gang: who, project })),
        iconButton("cross", t("IDLE.Do.remove", { name }), {
          command: Commands.removeGangProject({ gang: who, project }),
        }),
      ],
    })),
    ties: STANCES.map((stance) => tiesView(who, gang, stance)),
    bonds: gang.bonds.map((bond) => ({
      name: bondName(bond),
      faces: bond.between.flatMap((kid) => pictureOf(kid) ?? []),
      words: bond.words,
      apart: bond.strain >= MOST_STRAIN,
      track: tracks(
        "box",
        t("IDLE.Gang.strain", { name: bondName(bond) }),
        bond.strain,
        MOST_STRAIN,
        "strain",
        bond.id,
      ),
      edit: iconButton(
        "pencil",
        t("IDLE.Do.edit", { name: bondName(bond) }),
        Actions.writeBond({ gang: who, bond: bond.id }),
      ),
    })),
  };
}

export class GangSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = { classes: ["idle-gang"], position: { width: 640, height: 680 } };

  static override PARTS = {
    header: { template: template("shared/sheet-header") },
    body: { template: template("gang/sheet"), scrollable: [""] },
  };

  protected override readonly peers = "kids";

  protected override characterContext(): object {
    const { system, uuid, pack } = this.actor;
    if (!(system instanceof GangModel)) return {};
    const tracks = tracksOf(uuid, this.isEditable && !pack);
    return { headerTools: [undoArrow(uuid)], gang: gangContext(this.actor, gangOf(system), tracks) };
  }

  /** A kid joins. For an NPC it asks whether they are a friend or a rival. */
  protected override async _onDropActor(event: DragEvent, { uuid, type }: Actor.Implementation): Promise<null> {
    const gang = this.actor.uuid;
    if (closest(event, ".ProseMirror")) return null;
    if (type === "kid") await perform(Commands.joinGang({ gang, kid: uuid }));
    else await runUiAction(Actions.addTie({ gang, npc: uuid }), this.element);
    return null;
  }
}
