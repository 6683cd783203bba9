import { HeroModel } from "../../data/hero";
import { KidModel } from "../../data/kid";
import { template } from "../kit/templates";
import { CharacterSheet } from "./character-sheet";

const TABS = ["play", "pockets", "downtime", "story"];

export class KidSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = { classes: ["idle-kid"], position: { width: 720, height: 680 } };

  static override PARTS = {
    header: { template: template("actor/header") },
    status: { template: template("kid/status") },
    tabs: { template: template("kid/tabs") },
    ...Object.fromEntries(TABS.map((tab) => [tab, { template: template(`kid/${tab}`), scrollable: [""] }])),
  };

  static override TABS = { primary: { tabs: TABS.map((id) => ({ id })), initial: "play", labelPrefix: "IDLE.Tab" } };

  protected override async characterContext(): Promise<object> {
    const { kidContext } = await import("../kid/context");
    const { system } = this.actor;
    return system instanceof KidModel ? kidContext(system, this.isEditable && !this.actor.pack) : {};
  }
}

/** For heroes and NPCs. */
export class HeroSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = { classes: ["idle-hero"], position: { width: 520, height: 660 } };

  static override PARTS = {
    header: { template: template("actor/header") },
    body: { template: template("actor/hero"), scrollable: [""] },
  };

  protected override async characterContext(): Promise<object> {
    const { heroContext } = await import("../hero/context");
    const { system } = this.actor;
    return system instanceof HeroModel ? heroContext(system) : {};
  }
}
