import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';

/** A translation in ICU's syntax, as text or already parsed. */
export type Wording = string | MessageFormatElement[];

/** Text with no plural, choice or quoting, which needs no parser. */
export function isPlain(wording: Wording): wording is string {
  return typeof wording === 'string' && /^([^{}']|\{\w+\})*$/.test(wording);
}

/** Whether a value picks a case or a format, and so must reach the formatter as it is. */
export function isChosenBy(wording: Wording, name: string): boolean {
  if (typeof wording === 'string') return new RegExp(`{\\s*${name}\\s*,`).test(wording);
  return wording.some((element) => {
    if (!('options' in element)) return 'style' in element && element.value === name;
    const cases = Object.values(element.options);
    return element.value === name || cases.some(({ value }) => isChosenBy(value, name));
  });
}
