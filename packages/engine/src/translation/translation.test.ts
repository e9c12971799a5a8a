import { afterEach, describe, expect, it } from 'vitest';
import { text, textWidth } from '../stage';
import { formatNumber, listed, messagesOf, ordinal, spoken } from '../words';
import {
  ENGLISH,
  pseudoLanguage,
  readCatalogue,
  speak,
  tagsFor,
  translatedLanguage,
} from './index';

const MOVES = '{left, plural, one {# move} other {# moves}}';
const t = messagesOf('golf');

function speakFrom(tag: string, po: string): void {
  const catalogue = readCatalogue(po);
  speak(
    translatedLanguage(tag, (owner, key) => (owner === 'golf' ? catalogue.get(key) : undefined)),
  );
}

const entry = (english: string, words: string) => `msgid "${english}"\nmsgstr "${words}"\n\n`;

afterEach(() => speak(ENGLISH));

describe('English', () => {
  it('has plurals, ordinals and separators', () => {
    expect([1, 1200].map((left) => t(MOVES, { left }))).toEqual(['1 move', '1,200 moves']);
    expect([1, 12, 22].map(ordinal)).toEqual(['1st', '12th', '22nd']);
    expect([formatNumber(-1234567), formatNumber(1234.56789, 4)]).toEqual([
      '-1,234,567',
      '1,234.5679',
    ]);
    expect(listed('king', false, 'selected')).toBe('king, selected');
  });

  it('leaves a value as it was given', () => {
    expect(t('{name} wins', { name: '{name} # $&' })).toBe('{name} # $& wins');
  });
});

describe('a translation', () => {
  it('has its own plurals and numbers', () => {
    const forms = 'one {حركة} two {حركتان} few {# حركات} other {# حركة}';
    speakFrom('ar', entry(MOVES, `{left, plural, ${forms}}`));
    expect([2, 3].map((left) => t(MOVES, { left }))).toEqual(['حركتان', '3 حركات']);
    expect(spoken().direction).toBe('rtl');

    speakFrom('es', entry('Best {score}', 'Récord: {score}'));
    expect([t('Best {score}', { score: 12_345 }), formatNumber(2.5, 1)]).toEqual([
      'Récord: 12.345',
      '2,5',
    ]);
    expect(spoken().direction).toBe('ltr');
  });

  it('isolates a name that runs the other way', () => {
    const wins = (name: string) => t('{name} wins', { name });
    expect([wins('Ana'), wins('سارة')]).toEqual(['Ana wins', '\u2068سارة\u2069 wins']);
    speakFrom('ar', entry('{name} wins', 'الفوز لـ{name}'));
    expect([wins('Ana'), wins('سارة')]).toEqual(['الفوز لـ\u2068Ana\u2069', 'الفوز لـسارة']);
  });

  it('is told apart by its context and its owner', () => {
    speakFrom('es', `${entry('Draw', 'Empate')}msgctxt "take a card"\n${entry('Draw', 'Robar')}`);
    const said = [t('Draw'), t('Draw', { context: 'take a card' }), messagesOf('chess')('Draw')];
    expect(said).toEqual(['Empate', 'Robar', 'Draw']);
  });

  it.each([
    ['missing', ''],
    ['empty', entry(MOVES, '')],
    ['fuzzy', `#, fuzzy\n${entry(MOVES, '{left} jugadas')}`],
    ['broken', entry(MOVES, '{left, plural, one {# jugada}')],
    ['given an unknown placeholder', entry(MOVES, '{quedan} jugadas')],
  ])('gives way to English when it is %s', (_flaw, po) => {
    speakFrom('es', po);
    expect(t(MOVES, { left: 1 })).toBe('1 move');
  });

  it('may serve a region that has none of its own', () => {
    expect([tagsFor('pt-br'), tagsFor('hi')]).toEqual([['pt-BR', 'pt'], ['hi']]);
  });
});

it('pads the pseudo-language, and leaves its values alone', () => {
  speak(pseudoLanguage());
  expect(t('{name} wins', { name: 'Ana' })).toBe('[Ana wíñs~]');
});

describe('on the canvas', () => {
  const measuring = () => {
    const scales: number[][] = [];
    const pen = {
      measureText: (words: string) => ({ width: 10 * words.length }),
      scale: (...both: number[]) => scales.push(both),
      save() {},
      restore() {},
      translate() {},
      fillText() {},
    };
    return { pen: pen as never, scales };
  };

  it('a translation keeps to about the width of its English, unless it is given room', () => {
    speakFrom('es', entry('Stage {stage}', 'Escenario {stage}'));
    const { pen, scales } = measuring();
    const words = t('Stage {stage}', { stage: 1 });
    expect(textWidth(pen, words, { size: 18 })).toBeCloseTo(70 + 18);
    text(pen, words, { x: 0, y: 0 }, { size: 18 });
    expect(scales).toEqual([[0.8, 0.8]]);
    expect(textWidth(pen, words, { maxWidth: 200 })).toBe(110);
  });

  it('English shrinks only to a width that it is given', () => {
    const { pen } = measuring();
    expect(textWidth(pen, 'Surrender')).toBe(90);
    expect(textWidth(pen, 'Surrender', { maxWidth: 72 })).toBe(72);
  });
});
