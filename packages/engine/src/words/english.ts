/**
 * English is formatted here rather than by the library, which is 10 KB, and without `Intl`, whose
 * first use holds a slow phone up for 0.15 s. A test holds it to the library on every message.
 */
export type Values = Readonly<Record<string, string | number>>;

interface Placeholder {
  name: string;
  kind: string | undefined;
  cases: Map<string, Part[]>;
}

type Part = string | Placeholder;

const ORDINALS = ['other', 'one', 'two', 'few'];
const parsed = new Map<string, Part[]>();

export function englishNumber(value: number, decimals?: number): string {
  const digits = decimals === undefined ? String(+value.toFixed(3)) : value.toFixed(decimals);
  return digits.replace(/\d{4,}/, (run, start: number) =>
    digits[start - 1] === '.' ? run : run.replaceAll(/\B(?=(\d{3})+$)/g, ','),
  );
}

const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff]/;

/** Keeps a name that runs the other way from reordering the sentence around it. */
export function isolated(words: string): string {
  return `\u2068${words}\u2069`;
}

export function setFromLeft(words: string): string {
  return RIGHT_TO_LEFT_LETTER.test(words) ? isolated(words) : words;
}

/** Takes tokens up to the brace that closes this message, or to the end. */
function takeParts(tokens: string[]): Part[] {
  const parts: Part[] = [];
  for (let token = tokens.shift(); token && token !== '}'; token = tokens.shift()) {
    parts.push(token === '{' ? takePlaceholder(tokens) : token);
  }
  return parts;
}

function takePlaceholder(tokens: string[]): Placeholder {
  const [name = '', kind, firstCase = ''] = (tokens.shift() ?? '').split(/,\s*/);
  const cases = new Map<string, Part[]>();
  let selector = firstCase;
  while (tokens.shift() === '{') {
    cases.set(selector.trim(), takeParts(tokens));
    if (tokens[0] !== '}') selector = tokens.shift() ?? '';
  }
  return { name, kind, cases };
}

function categoryOf(kind: string, count: number): string | undefined {
  if (kind === 'plural') return count === 1 ? 'one' : 'other';
  return Math.floor(count / 10) % 10 === 1 ? 'other' : ORDINALS[count % 10];
}

function formatParts(parts: Part[], values: Values, count?: string): string {
  const formatPart = (part: Part): string => {
    if (typeof part === 'string') return count ? part.replaceAll('#', count) : part;
    const { name, kind, cases } = part;
    const value = values[name] ?? '';
    const shown = typeof value === 'number' ? englishNumber(value) : setFromLeft(value);
    if (!kind) return shown;
    const isCounted = kind !== 'select';
    const chosen = isCounted
      ? (cases.get(`=${value}`) ?? cases.get(categoryOf(kind, Math.abs(+value)) ?? ''))
      : cases.get(String(value));
    return formatParts(chosen ?? cases.get('other') ?? [], values, isCounted ? shown : undefined);
  };
  return parts.map(formatPart).join('');
}

/** Knows `{name}`, `plural`, `selectordinal` and `select`. */
export function formatEnglish(message: string, values: Values): string {
  if (!message.includes('{')) return message;
  const parts = parsed.get(message) ?? takeParts(message.split(/([{}])/).filter(Boolean));
  parsed.set(message, parts);
  return formatParts(parts, values);
}
