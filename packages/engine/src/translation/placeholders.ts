import {
  isLiteralElement,
  type MessageFormatElement,
  parse,
} from '@formatjs/icu-messageformat-parser';

function namesIn(element: MessageFormatElement): string[] {
  if (isLiteralElement(element) || !('value' in element)) return [];
  const cases = 'options' in element ? Object.values(element.options) : [];
  return [element.value, ...cases.flatMap(({ value }) => value.flatMap(namesIn))];
}

/** In alphabetical order. It throws if the text is not in ICU's syntax. */
export function placeholdersIn(text: string): string[] {
  return [...new Set(parse(text, { ignoreTag: true }).flatMap(namesIn))].sort();
}
