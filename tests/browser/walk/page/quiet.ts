// Knowing when a page has finished all that a step set off.

/** A longer timer is a time-out, and no part of the work. */
const SHORT_MS = 300;

const { setTimeout: realTimeout, clearTimeout: realClear, fetch: realFetch } = window;
const pending = new Set<unknown>();
let sent = 0;

/** Call before the table's own scripts run. */
export function watchWork() {
  window.setTimeout = (job, ms = 0, ...given) => {
    const timer = realTimeout(() => {
      pending.delete(timer);
      job(...given);
    }, ms);
    if (ms <= SHORT_MS) pending.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => {
    pending.delete(timer);
    realClear(timer);
  };
  window.fetch = async (...request) => {
    pending.add(request);
    try {
      const response = await realFetch(...request);
      const text = response.text();
      await text;
      return Object.assign(response, { text: () => text });
    } finally {
      pending.delete(request);
    }
  };
}

/** Call once the table is ready. */
export function watchLine() {
  const { line } = practiceTable;
  const send = line.send.bind(line);
  line.send = (request: string) => {
    if (!request.includes('"kind":"time"')) sent += 1;
    send(request);
  };
}

async function idle() {
  const turn = () => new Promise((resolve) => realTimeout(resolve));
  do await turn();
  while (pending.size > 0);
}

let answered = 0;

/** Waits until this page is idle and the server has dealt with all that it sent. Says whether it had sent anything. */
export async function settle(): Promise<boolean> {
  await idle();
  if (answered === sent) return false;
  answered = sent;
  await catchUp();
  return true;
}

/** The server keeps one order, so its answer comes behind all that it has already told this page. */
export async function catchUp(): Promise<boolean> {
  await game.time.sync();
  return settle();
}
