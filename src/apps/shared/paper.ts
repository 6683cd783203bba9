// The browser's own printing. A frame gives the page a style sheet of its own, and none of Foundry's.

import { packagePath, ROOT_CLASSES } from "../../data/shared/package";
import { untilEnriched } from "./rich";
import type { PrintedPage } from "./template-names";
import { untilPartialsLoaded, template } from "./templates";

/** What both A4 and Letter leave inside the margins of `paper.css`, which is 255 mm. */
const PAGE_PX = 960;
const LEAST_ZOOM = 0.3;

function fitToPage(sheet: HTMLElement): void {
  const isTooTall = (): boolean => sheet.getBoundingClientRect().height > PAGE_PX;
  for (let zoom = 0.95; isTooTall() && zoom > LEAST_ZOOM; zoom -= 0.05) sheet.style.zoom = String(zoom);
}

/** Prints one of the templates in `paper`. Each part of it that is marked `one-page` is shrunk until it is. */
export async function printOut(name: PrintedPage, title: string, context: object): Promise<void> {
  const { renderTemplate } = foundry.applications.handlebars;
  await Promise.all([untilPartialsLoaded(), untilEnriched()]);
  const body = await renderTemplate(template(`paper/${name}`), { ...context, title });
  const page = { title, body, lang: game.i18n.lang, styles: packagePath("paper.css") };
  const srcdoc = await renderTemplate(template("paper/page"), page);

  // Some browsers are still printing when `print` returns, so a frame stays until the next.
  document.querySelector("iframe.idle-paper")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { srcdoc, title, inert: true });
  frame.classList.add(...ROOT_CLASSES, "idle-paper");
  frame.sandbox.add("allow-same-origin", "allow-modals");
  frame.addEventListener("load", () => {
    // Nobody can unfold anything on paper.
    frame.contentDocument?.querySelectorAll("details").forEach((fold) => (fold.open = true));
    frame.contentDocument?.querySelectorAll<HTMLElement>(".one-page").forEach(fitToPage);
    frame.contentWindow?.print();
  });
  document.body.append(frame);
}
