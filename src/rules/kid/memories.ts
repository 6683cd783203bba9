import { type Draft, without } from "../core/draft";
import { LIMITS } from "../core/limits";
import { refuse } from "../core/refusals";
import { id, requiredText, rule } from "../core/rule";
import { markCare } from "./cares";
import { editKid, type Kid, type Memory, ownKid } from "./kid";

// When an adventure ends, each kid on it is asked for one thing that they will not forget.

export function askToRemember(draft: Draft, who: string, about: Omit<Memory, "words">): void {
  const kid = editKid(draft, who);
  if (draft.options.remember !== "on" || kid.retired) return;
  kid.memories = [...kid.memories, { ...about, words: "" }];
  draft.tell({ type: "memoryDue", who });
}

/** The oldest question that is still waiting. */
export function memoryDue({ memories }: Kid): Memory | undefined {
  return memories.find(({ words }) => !words);
}

/** Answers the oldest waiting question of what the kid will not forget, and marks a Care. */
const remember = rule({ kid: id, words: requiredText(LIMITS.text) }, (draft, { kid: who, words }) => {
  const memory = memoryDue(ownKid(draft, who)) ?? refuse("noSuchQuestion", { who });
  memory.words = words;
  draft.tell({ type: "remembered", who, words });
  markCare(draft, who);
});

/** Drops the oldest waiting question of what the kid will not forget, and marks no Care. */
const skipMemory = rule({ kid: id }, (draft, { kid: who }) => {
  draft.gmOnly();
  const kid = editKid(draft, who);
  const memory = memoryDue(kid) ?? refuse("noSuchQuestion", { who });
  kid.memories = without(kid.memories, memory.id);
});

export const MEMORY_RULES = { remember, skipMemory };
