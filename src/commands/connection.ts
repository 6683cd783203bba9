import { TIMINGS } from "./timings";

// Foundry's server takes any write, however old the view that it was based on. So a tab writes only while it has reason
// to think that it has heard all that has happened.

let lastTick = Date.now();
let behind = false;
let stale = false;

/** A stale tab has just found that out or has its line back; a command was sent from it; or one was refused for it. */
export type Occasion = "noticed" | "pressed" | "refused";

const staleListeners = new Set<(occasion: Occasion) => void>();

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Whether the promise settled in time. */
export function settles(promise: Promise<unknown>, ms: number): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    const settle = (): void => {
      clearTimeout(timer);
      resolve(true);
    };
    promise.then(settle, settle);
  });
}

export function onStale(listener: (occasion: Occasion) => void): void {
  staleListeners.add(listener);
}

export function reportIfStale(occasion: Occasion): void {
  if (stale) for (const listener of staleListeners) listener(occasion);
}

/** This tab has missed something for good: Foundry does not send again what a cut line has lost. */
export function goStale(): void {
  if (stale) return;
  stale = true;
  reportIfStale("noticed");
}

export function isStale(): boolean {
  return stale;
}

/** Call with the age of anything that has just arrived. */
export function noteDelay(ms: number): void {
  behind ||= Math.abs(ms) > TIMINGS.lateMs;
}

/** A tab that was frozen has missed its ticks. */
function tick(): void {
  noteDelay(Date.now() - lastTick);
  lastTick = Date.now();
}

export function watchConnection(): void {
  lastTick = Date.now();
  setInterval(tick, TIMINGS.tickMs);
  game.socket.on("disconnect", goStale);
  game.socket.on("connect", () => reportIfStale("noticed"));
}

/** If this tab may be behind, asks the server the time. A socket keeps its order, so all else arrives before the answer. */
export async function catchUp(): Promise<void> {
  for (let answers = 0; answers < TIMINGS.catchUpAnswers && !stale;) {
    tick();
    if (!behind) return;
    behind = false;
    const asked = Date.now();
    if (await settles(game.time.sync(), TIMINGS.answerMs)) answers += 1;
    noteDelay(Date.now() - asked);
  }
}
