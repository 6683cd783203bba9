/** What we ask of a class of documents whose kind is known only as a string, such as one read from a uuid. */
export interface DocumentClass {
  new (data: object, context?: object): { _source: object };
  fromSource(source: object, context?: object): unknown;
  create(data: object, options?: object): Promise<{ uuid: string } | undefined>;
  createDocuments(data: object[], options?: object): Promise<unknown>;
  updateDocuments(data: object[], options?: object): Promise<unknown>;
  deleteDocuments(ids: string[], options?: object): Promise<unknown>;
}

export function documentClassOf(kind: string): DocumentClass {
  // The types give every kind its own signatures, and no union of them can be called.
  const { documentClass } = (CONFIG as unknown as Record<string, { documentClass?: DocumentClass }>)[kind] ?? {};
  if (!documentClass) throw new Error(`Foundry has no kind of document named "${kind}".`);
  return documentClass;
}
