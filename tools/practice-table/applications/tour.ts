import { Collection } from "../client/collection.ts";
import { game } from "../client/state.ts";
import { sanitise } from "../common/sanitise.ts";
import { button, el, fromHTML, iconButton } from "./dom.ts";

interface Step {
  id: string;
  selector?: string;
  title: string;
  content: string;
  restricted?: boolean;
}

interface TourConfig {
  id?: string;
  namespace?: string;
  title: string;
  description?: string;
  display?: boolean;
  restricted?: boolean;
  steps: Step[];
}

export class Tour {
  static activeTour: Tour | null = null;

  readonly config: TourConfig;
  id: string | undefined;
  namespace: string | undefined;
  stepIndex = -1;
  targetElement: Element | null = null;
  #card: HTMLElement | undefined;

  constructor(config: TourConfig) {
    [this.config, this.id, this.namespace] = [config, config.id, config.namespace];
  }

  get title(): string {
    return game.i18n.localize(this.config.title);
  }

  get steps(): Step[] {
    return this.config.steps.filter((step) => !step.restricted || game.user.isGM);
  }

  get currentStep(): Step | null {
    return this.steps[this.stepIndex] ?? null;
  }

  get status(): string {
    return this.stepIndex < 0 ? "unstarted" : this.currentStep ? "in-progress" : "completed";
  }

  /** Resumes a tour that was left part-way. A completed one needs `reset` first. */
  async start(): Promise<void> {
    if (Tour.activeTour !== this) Tour.activeTour?.exit();
    await this.progress(Math.max(0, this.stepIndex));
  }

  reset(): Promise<void> {
    return this.progress(-1);
  }

  next(): Promise<void> {
    return this.progress(this.stepIndex + 1);
  }

  previous(): Promise<void> {
    return this.progress(this.stepIndex - 1);
  }

  exit(): void {
    this.#card?.remove();
    this.targetElement?.classList.remove("tour-target");
    if (Tour.activeTour === this) Tour.activeTour = null;
  }

  async progress(index: number): Promise<void> {
    if (this.currentStep) await this._postStep();
    this.#card?.remove();
    this.targetElement?.classList.remove("tour-target");
    this.stepIndex = index;
    const step = this.currentStep;
    Tour.activeTour = step ? this : null;
    if (!step) return;
    await this._preStep();
    this.targetElement = step.selector ? document.querySelector(step.selector) : null;
    if (step.selector && !this.targetElement) throw new Error(`The tour's target "${step.selector}" was not found.`);
    this.#show(step);
  }

  async _preStep(): Promise<void> {}
  async _postStep(): Promise<void> {}

  #show(step: Step): void {
    const title = game.i18n.localize(step.title);
    const next = button(this.stepIndex === this.steps.length - 1 ? "Finish" : "Next", () => this.next());
    const card = el(
      "aside",
      { class: "tour", role: "dialog", "aria-label": title },
      el("header", {}, el("h2", {}, title), iconButton("close", "Leave the tour", { onclick: () => this.exit() })),
      el("p", {}, fromHTML(sanitise(game.i18n.localize(step.content)))),
      el(
        "footer",
        {},
        el("span", {}, `${this.stepIndex + 1} of ${this.steps.length}`),
        this.stepIndex > 0 && button("Back", () => this.previous()),
        next,
      ),
    );
    document.body.append((this.#card = card));
    this.targetElement?.classList.add("tour-target");
    this.targetElement?.scrollIntoView({ block: "nearest" });
    const { offsetWidth: width, offsetHeight: height } = card;
    const target =
      this.targetElement?.getBoundingClientRect() ?? new DOMRect((innerWidth + width) / 2, innerHeight / 3);
    const left = target.left > width + 12 ? target.left - width - 12 : Math.min(target.right + 12, innerWidth - width);
    Object.assign(card.style, { left: `${left}px`, top: `${Math.min(target.top, innerHeight - height - 8)}px` });
    next.focus();
  }
}

class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    if (this.has(`${namespace}.${id}`)) throw new Error(`The tour "${namespace}.${id}" has already been registered.`);
    this.set(`${namespace}.${id}`, Object.assign(tour, { namespace, id }));
  }
}

export const tours = new Tours();
