/** Of each kind of document, each type's model. */
type Models = Record<string, Record<string, { RICH: readonly string[] }> | undefined>;

type DocumentTypes = Record<string, Record<string, object>>;

/** A manifest's `documentTypes`, with each model's rich fields listed, so that Foundry's server cleans them. */
export function withHtmlFields(documentTypes: DocumentTypes, models: Models): DocumentTypes {
  const filled = structuredClone(documentTypes);
  for (const [kind, types] of Object.entries(filled)) {
    for (const [type, declared] of Object.entries(types)) {
      const htmlFields = [...(models[kind]?.[type]?.RICH ?? [])];
      if (htmlFields.length > 0) types[type] = { ...declared, htmlFields };
    }
  }
  return filled;
}
