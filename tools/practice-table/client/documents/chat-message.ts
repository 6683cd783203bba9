import { asData, getProperty, type Data } from "../../common/objects.ts";
import { OWNERSHIP } from "../../common/protocol.ts";
import { escapeHTML } from "../../common/text.ts";
import type { Schema } from "../data-model.ts";
import { DICE_SOUND, modes, modeSetting, Roll } from "../dice.ts";
import { number, optionalText, recordFields, ReferenceField, text, typedFields } from "../document-fields.ts";
import { BaseDocument } from "../document.ts";
import { ArrayField, BooleanField, JSONField, NumberField, SchemaField, StringField } from "../fields.ts";
import { Hooks } from "../hooks.ts";
import { game, host, screen } from "../state.ts";
import type { Actor } from "./actor.ts";
import type { User } from "./user.ts";

class RollField extends JSONField {
  override initialize(value: unknown): unknown {
    return Roll.fromJSON(String(value));
  }

  protected override check(value: unknown, path: string): string[] {
    return getProperty(JSON.parse(String(value)), "evaluated") ? [] : [`${path}: a message's rolls must be evaluated`];
  }
}

export class ChatMessage extends BaseDocument {
  static override documentName = "ChatMessage";
  declare readonly author: User | null;
  declare speaker: { actor: string | null; alias?: string };
  declare content: string;
  declare flavor: string;
  declare timestamp: number;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    return {
      ...recordFields(),
      ...typedFields("ChatMessage", "base"),
      author: new ReferenceField("User", () => game.userId),
      speaker: new SchemaField({
        scene: optionalText(),
        actor: new ReferenceField("Actor"),
        token: optionalText(),
        alias: new StringField(),
      }),
      style: number(0),
      timestamp: new NumberField({ initial: () => Date.now() }),
      content: text(),
      flavor: text(),
      whisper: new ArrayField(new ReferenceField("User")),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField()),
      sound: optionalText(),
    };
  }

  static getSpeaker({ actor, alias }: { actor?: Actor | null; alias?: string } = {}): Data {
    const speaker = actor ?? game.user.character;
    return { scene: null, token: null, actor: speaker?.id ?? null, alias: alias ?? speaker?.name ?? game.user.name };
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((known) => known?.toLowerCase() === wanted),
    );
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get speakerActor(): Actor | null {
    return game.actors.get(this.speaker.actor ?? "") ?? null;
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll is visible to everyone, as a placeholder. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User): number {
    return user === this.author ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  getRollData(): unknown {
    return this.speakerActor?.getRollData() ?? {};
  }

  async renderHTML(): Promise<HTMLElement> {
    const [html, context] = await screen().message(this);
    Hooks.callAll("renderChatMessageHTML", this, html, context);
    return html;
  }

  /** On 13 the mode option applies only to rolls, and any other message needs its `whisper` set by the caller. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.content.includes("[[")) this.updateSource({ content: await rollInline(this.content, this.getRollData()) });
    if (!this.isRoll && host.generation === 13) return;
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: DICE_SOUND });
    if (options[modeSetting()]) this.updateSource(applyMode({ whisper: this.whisper }, options[modeSetting()]));
  }
}

/** Rolls each `[[…]]` in the text once and for all, so that everyone sees the same result. */
async function rollInline(html: string, data: unknown): Promise<string> {
  const pieces = html.split(/(<[^>]*>|\[\[[^\]<>]+\]\])/);
  for (const [index, piece] of pieces.entries()) {
    const formula = /^\[\[(.+)\]\]$/s.exec(piece)?.[1];
    if (!formula || !Roll.validate(formula)) continue;
    const { total } = await new Roll(formula, Object(data)).evaluate();
    pieces[index] = `<a class="inline-roll inline-result" data-tooltip-text="${escapeHTML(formula)}">${total}</a>`;
  }
  return pieces.join("");
}

function applyMode(data: Data, given?: unknown): Data {
  const mode = String(given === undefined || given === "roll" ? game.settings.get("core", modeSetting()) : given);
  if (!(mode in modes())) throw new Error(`"${mode}" is not a visibility mode in version ${host.generation}.`);
  if (mode.startsWith("self")) data.whisper = [game.userId];
  else if (!/^(gm|blind)/.test(mode)) data.whisper = [];
  else if (!getProperty(data, "whisper.length"))
    data.whisper = ChatMessage.getWhisperRecipients("GM").map(({ id }) => id);
  data.blind = mode.startsWith("blind");
  return data;
}

/** Gives the class this generation's method, and not the other's. */
export function offerModes(): void {
  const name = host.generation === 13 ? "applyRollMode" : "applyMode";
  Object.assign(ChatMessage, { [name]: applyMode });
  Object.assign(ChatMessage.prototype, {
    [name](this: ChatMessage, mode?: string): void {
      this.updateSource(asData(applyMode({ whisper: this.whisper }, mode)));
    },
  });
}
