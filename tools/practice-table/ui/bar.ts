import { DialogV2 } from "../applications/dialog.ts";
import { button, el } from "../applications/dom.ts";
import { SEATS } from "../common/seats.ts";
import { addressWith, SAMPLE_WORLD, type Address } from "./address.ts";

const WORLDS: [value: string, text: string][] = [
  [SAMPLE_WORLD, "Sample"],
  ["empty", "Empty"],
];

/** Links, so that a seat can be taken in this tab or opened in another. */
function switcher(label: string, name: string, current: string, choices: [value: string, text: string][]): HTMLElement {
  const links = choices.map(([value, text]) =>
    el("a", { href: addressWith({ [name]: value }), "aria-current": value === current && "true" }, text),
  );
  return el("nav", { "aria-label": label }, el("span", { "aria-hidden": "true" }, label), ...links);
}

function languageMenu(current: string, names: Map<string, string>): HTMLElement {
  const options = [...names].map(([value, name]) => el("option", { value, selected: value === current }, name));
  const menu = el("select", { "aria-label": "Language" }, ...options);
  menu.addEventListener("change", () => location.assign(addressWith({ lang: String(Reflect.get(menu, "value")) })));
  return menu;
}

export function drawBar(
  { seat, generation, world, lang }: Address,
  hasSample: boolean,
  languages: Map<string, string>,
  reset: () => Promise<void>,
): void {
  const confirmReset = async (): Promise<void> => {
    const content = "<p>This erases everything in this world, for every seat, and starts it afresh.</p>";
    if (await DialogV2.confirm({ window: { title: "Reset the world?" }, content })) await reset();
  };
  const seats = Object.keys(SEATS).map((key): [string, string] => [
    key,
    key.replace("gm", "GM ").replace("assistant", "Assistant").replace("player", "Player ").trim(),
  ]);
  document.querySelector("#table-bar")?.append(
    el("p", {}, el("strong", {}, "Practice table"), " This is not Foundry VTT, only a stand-in for trying the system."),
    switcher("Seat", "seat", seat, seats),
    ...(hasSample ? [switcher("World", "world", world, WORLDS)] : []),
    switcher("Acts as", "version", String(generation), [
      ["13", "v13"],
      ["14", "v14"],
    ]),
    ...(languages.size > 1 ? [languageMenu(lang, languages)] : []),
    button("Reset", confirmReset),
  );
}
