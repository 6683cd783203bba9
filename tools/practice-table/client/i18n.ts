import { asData, expandObject, getProperty, mergeObject, type Data } from "../common/objects.ts";
import { packagesOf } from "../common/packages.ts";
import { host } from "./state.ts";

/** Brackets a text and draws out its vowels until it is 40% longer. Placeholders, tags and entities are kept. */
export function pseudo(text: string): string {
  let owed = 0;
  const longer = text.replace(/\{[^}]*\}|<[^>]*>|&\w+;|./gsu, (piece) => {
    if (piece.length > 1) return piece;
    owed += 0.4;
    const extra = /[aeiou]/i.test(piece) ? Math.floor(owed) : 0;
    owed -= extra;
    return piece.repeat(1 + extra);
  });
  return `⟦${longer}${"~".repeat(Math.round(owed))}⟧`;
}

export class Localization {
  /** Empty until just before `i18nInit`, so text localised during `init` comes back as its key. */
  translations: Data = {};
  readonly lang = "en";

  async initialize(): Promise<void> {
    const packages = packagesOf(host);
    const active = (id?: string): boolean => !id || packages.some(({ manifest }) => manifest.id === id);
    for (const { root, manifest } of packages) {
      for (const { lang, path, system, module } of manifest.languages ?? []) {
        if (lang !== this.lang || !active(system) || !active(module)) continue;
        mergeObject(this.translations, expandObject(asData(JSON.parse(await host.readText(`${root}/${path}`)))));
      }
    }
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string): string {
    const text = getProperty(this.translations, key);
    if (typeof text !== "string") return key;
    return host.lang === "pseudo" ? pseudo(text) : text;
  }

  /** As in Foundry, values are not escaped, and a missing one reads "undefined". */
  format(key: string, values: Data = {}): string {
    return this.localize(key).replace(/\{([^}]+)\}/g, (_match, name: string) => String(values[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
