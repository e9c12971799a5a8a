/** A row's fields, by names without case, spaces or signs. */
export type Fields = Map<string, unknown>;

/** The names that people give the fields of their own lists, by the name that we read. */
const PLAIN_NAMES: Record<string, string> = {
  id: 'gameid',
  title: 'name game gamename gametitle',
  url: 'link address embed embedurl embedaddress gameurl src',
  image: 'thumb thumbnail cover picture icon imageurl thumburl thumbnailurl coverurl',
  description: 'about summary',
  instructions: 'howtoplay controls',
  category: 'categories genre genres',
  tags: 'tag keywords',
  mobile: 'phones worksonphones mobilefriendly',
  author: 'developer creator maker studio',
};

const OUR_NAMES = new Map(
  Object.entries(PLAIN_NAMES).flatMap(([ours, others]) =>
    others.split(' ').map((other) => [other, ours] as const),
  ),
);

export function fieldsOf(row: unknown): Fields {
  const entries = typeof row === 'object' && row !== null ? Object.entries(row) : [];
  const fields: Fields = new Map(
    entries.map(([name, value]) => [name.toLowerCase().replaceAll(/[^a-z\d]/g, ''), value]),
  );
  for (const [name, value] of fields) {
    const ours = OUR_NAMES.get(name);
    if (ours && !fields.has(ours)) fields.set(ours, value);
  }
  return fields;
}

export function namesAGame(fields: Fields): boolean {
  return fields.has('title') && fields.has('url');
}

export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}
