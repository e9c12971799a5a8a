import { expect, it } from 'vitest';
import { compileCatalogue, usesIn } from './compiled';
import { translatedLanguage } from './translated';

const entry = (english: string, text: string) => `msgid "${english}"\nmsgstr "${text}"\n\n`;

it.each([
  ['Hola, {name}', 'Hola, Ana'],
  ['{left, plural, one {# jugada} other {# jugadas}} de {all}', '12.000 jugadas de 34.000'],
  ['{name, select, Ana {{left, plural, one {una} other {#}}} other {{all}}}', '12.000'],
  ['{left, number} y {name}', '12.000 y Ana'],
])('formats %s alike as text and compiled', (text, expected) => {
  const compiled = new Map(compileCatalogue(entry('key', text))).get('key');
  for (const wording of [text, compiled]) {
    const language = translatedLanguage('es', () => wording);
    expect(language.format('', 'key', { name: 'Ana', left: 12_000, all: 34_000 })).toBe(expected);
  }
});

it('leaves out a translation whose syntax is broken', () => {
  expect(compileCatalogue(entry('a', '{left, plural') + entry('b', 'B'))).toEqual([['b', 'B']]);
});

it('knows every file that uses a message', () => {
  const template = `#: dice/cup.ts\n#: board/plate.ts\n${entry('Roll', '')}`;
  expect(usesIn(template).get('Roll')).toEqual(['dice/cup.ts', 'board/plate.ts']);
});
