import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";

type Results = Awaited<ReturnType<AxeBuilder["analyze"]>>;

const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
// A theme changes only colours, so the other rules run once.
const COLOURS = ["color-contrast", "link-in-text-block"];
const THEMES = [
  { interface: "light", applications: "light", rules: WCAG_AA },
  { interface: "dark", applications: "dark", rules: COLOURS },
  { interface: "dark", applications: "light", rules: COLOURS },
  { interface: "light", applications: "dark", rules: COLOURS },
];

/** The builder sends all of axe to the page for each run, so it is used once and axe is then called directly. */
async function installAxe(page: Page) {
  if (await page.evaluate(() => "axe" in window)) return;
  // Axe will not judge the contrast of a paragraph whose lines lie over different things, even in an opaque window.
  await page.addStyleTag({ content: "#table-top, #hotbar { display: none !important }" });
  // Nor that of a line that the edge of a scrolling page cuts through, so sheets are shown whole.
  await page.setViewportSize({ width: 1366, height: 1300 });
  const whole = ".idle-sheet { top: 0 !important; height: auto !important }";
  // Nor that of text on a page that has a picture, a hairline or a strip of tape. None of those lies under a word.
  const plain = `.idle :is(.idle-sky, .idle-notebook, .idle-notebook *) { background-image: none !important }
      .idle :is(.idle-header, .idle-prompt, .idle-moment, .idle-clipping, .idle-taped, .idle-portraits *, .idle-map)::before { display: none !important }
      .idle :is(.idle-portraits > *, .idle-clipping) { rotate: none !important }`;
  await page.addStyleTag({ content: whole + plain });
  await new AxeBuilder({ page }).setLegacyMode().withRules("document-title").analyze();
}

/** What axe cannot decide counts too, so that nothing passes unseen. */
export async function violations(locator: Locator) {
  await installAxe(locator.page());
  return locator.evaluate(async (root, themes) => {
    const found: string[] = [];
    const judged = new Set<string>();
    for (const { rules, ...colorScheme } of themes) {
      await Reflect.get(window, "game").settings.set("core", "uiConfig", { colorScheme });
      for (const animation of document.getAnimations()) animation.finish();
      // Axe is slow, so a theme that gives the very colours of an earlier one is not judged again.
      const styles = [root, ...root.querySelectorAll("*")].map((element) => getComputedStyle(element));
      const colours = styles.map(({ color, backgroundColor }) => color + backgroundColor).join();
      if (judged.has(colours)) continue;
      judged.add(colours);
      const options = { runOnly: rules, resultTypes: ["violations", "incomplete"] };
      const results: Results = await Reflect.get(window, "axe").run(root, options);
      const theme = `${colorScheme.interface} interface, ${colorScheme.applications} windows`;
      for (const { id, nodes } of [...results.violations, ...results.incomplete]) {
        found.push(...nodes.map(({ html, any }) => `${id} (${theme}): ${any[0]?.message} ${html.slice(0, 90)}`));
      }
    }
    return found;
  }, THEMES);
}
