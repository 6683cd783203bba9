import { asData, deepClone, type Data } from "../common/objects.ts";
import { WorldCollection } from "./collections.ts";
import { DataModel, type Schema } from "./data-model.ts";
import { optionalText, recordFields, text } from "./document-fields.ts";
import { BaseDocument } from "./document.ts";
import { DataField, JSONField } from "./fields.ts";
import { doubted, game, host, type Renderable } from "./state.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?(value: unknown, options: Data, userId: string): unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => Renderable;
}

export class Setting extends BaseDocument {
  static override documentName = "Setting";
  declare key: string;
  declare user: string | null;
  declare value: unknown;

  static override defineSchema(): Schema {
    return {
      ...recordFields(),
      key: text(),
      user: optionalText(),
      value: new JSONField({ required: true, nullable: true }),
    };
  }

  override _onCreate(_data: Data, options: Data, userId: string): void {
    this.#changed(options, userId);
  }

  override _onUpdate(_changes: Data, options: Data, userId: string): void {
    this.#changed(options, userId);
  }

  #changed(options: Data, userId: string): void {
    const config = game.settings.settings.get(this.key);
    if (!this.user || this.user === game.userId) config?.onChange?.(cast(config, this.value), options, userId);
  }
}

const isModel = (type: unknown): type is typeof DataModel =>
  typeof type === "function" && type.prototype instanceof DataModel;

/** The value as it is to be stored. Throws if its field or its model refuses it. */
function validated({ type }: SettingConfig, value: unknown, id: string): unknown {
  if (isModel(type)) return new type(value instanceof DataModel ? value : asData(value));
  if (!(type instanceof DataField)) return value;
  const cleaned = type.clean(value);
  const [fault] = type.faults(cleaned, id);
  if (fault) throw new Error(fault);
  return cleaned;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  if (type instanceof DataField) return type.initialize(type.clean(value), {});
  if (isModel(type)) return type.fromSource(asData(value));
  if (type === Number) return Number(value);
  if (type === Boolean) return Boolean(value);
  return type === String && typeof value !== "string" ? JSON.stringify(value) : value;
}

const ownerOf = ({ scope }: SettingConfig): string | null => (scope === "user" ? game.userId : null);

/** As in Foundry, `choices` and `range` shape the form only: `set` does not enforce them. */
export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();
  readonly world = new WorldCollection<Setting>("Setting");
  readonly storage = new Map([["world", this.world]]);

  register(namespace: string, key: string, config: Omit<SettingConfig, "namespace" | "key">): void {
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : isModel(config.type) ? {} : null;
    this.settings.set(`${namespace}.${key}`, { scope: "client", default: initial ?? null, ...config, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    if (config.scope !== "client") {
      if (doubted("late-settings") && !game.initialized && namespace !== "core")
        throw new Error(`The world setting "${id}" cannot be read during init.`);
      const stored = this.#stored(id, config);
      return cast(config, stored ? stored.value : deepClone(config.default));
    }
    const json = host.storage.getItem(id);
    return cast(config, json === null ? deepClone(config.default) : JSON.parse(json));
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const json = JSON.stringify(validated(config, value === undefined ? config.default : value, id));
    if (config.scope !== "client") {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      await (this.#stored(id, config)?.update({ value: json }, options) ??
        Setting.create({ key: id, user: ownerOf(config), value: json }, options));
    } else if (host.storage.getItem(id) !== json) {
      host.storage.setItem(id, json);
      config.onChange?.(this.get(namespace, key), options, game.userId);
    }
    return this.get(namespace, key);
  }

  #stored(id: string, config: SettingConfig): Setting | undefined {
    for (const setting of this.world) if (setting.key === id && setting.user === ownerOf(config)) return setting;
    return undefined;
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting.`);
    return config;
  }
}
