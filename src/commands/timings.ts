/** Every wait in the write path, and every count of tries. docs/architecture.md quotes some of them. */
export const TIMINGS = {
  // The connection.
  /** How often a tab looks at its clock, to notice that it has been frozen. */
  tickMs: 500,
  /** Anything that took longer than this to arrive may have been held up, with newer news behind it. */
  lateMs: 2000,
  /** How long the server has to answer a write, or to tell the time. */
  answerMs: 3000,
  /** How often a tab that is behind asks the time. On a line that is always slow, the last answer has to do. */
  catchUpAnswers: 2,
  /** How often a write that has not taken effect is sent. */
  writeTries: 3,

  // The leader.
  /** How long a new leader waits for the last one's writes. It is longer than a round trip on a bad connection. */
  handoverMs: 1500,
  /** How long the leader waits before it comes back to a batch that it could not finish. */
  retryMs: 3000,
  /** How long the leader waits for the rest of a late batch's writes, which come straight after it, before a repair. */
  lateWritesMs: 1500,
  /** Another GM's tab takes over once this many copies of one request have gone unanswered... */
  ignoredCopies: 2,
  /** ...and the leader has not said for this long that it is busy... */
  silenceMs: 3000,
  /** ...and it has led for at least this long. */
  graceMs: 5000,

  // The outbox.
  /** How long a request is out before its sender is told that it is still waiting. */
  noticeMs: 900,
  /** How long a sender waits for an outcome before it sends the request again. */
  resendMs: 2000,
  /** How many copies of a request are sent before it is withdrawn. */
  requestCopies: 7,
  /** When one of a GM's tabs stands down, another has this long to step up before a sender gives up on that GM. */
  stepUpMs: 600,
  /** The longest that a redraw is held back for the rest of a batch's writes. */
  landingMs: 900,

  // A hand edit that has crossed a command's write.
  /** How long the leader leaves it to the tab that made the edit. */
  editorsTurnMs: 10_000,
  /** A batch may yet be taken back, so it is given this long to come to an end before the field is put right. */
  batchEndMs: 5000,
  /** How often to look whether that batch has ended. */
  batchPollMs: 200,
} as const;
