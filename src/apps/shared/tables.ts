/** One result of a table, without marking it drawn or posting it. Null when the table is gone or gives nothing. */
export async function drawFrom(uuid: string): Promise<{ text: string; uuid: string } | null> {
  const table = await fromUuid(uuid);
  if (!(table instanceof RollTable)) return null;
  // A table with no formula is first rewritten, which a locked compendium refuses.
  const { results } = await table.roll().catch(() => ({ results: [] }));
  const plain = (html: string): string => new DOMParser().parseFromString(html, "text/html").body.textContent.trim();
  const text = results.map(({ name, description }) => [name, plain(description)].filter(Boolean).join(": ")).join("; ");
  return results[0] ? { text, uuid: results[0].documentUuid ?? "" } : null;
}
