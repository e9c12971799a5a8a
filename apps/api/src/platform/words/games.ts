/** What the built-in games say of themselves in a language, by their English. */
import type { Meta } from '@playloft/engine/rules';
import { loadTexts, type Texts } from '@playloft/games/texts';

export interface GameWords {
  names: Map<string, string>;
  /** Descriptions, help, controls and achievements. */
  others: Map<string, string>;
}

function linesOf({ description, help, controls, achievements = [] }: Meta | Texts): string[] {
  const { touch, mouse, keyboard } = controls;
  const feats = achievements.flatMap((feat) => [feat.name, feat.description]);
  return [description, ...help, touch, mouse, keyboard, ...feats];
}

async function load(metas: readonly Meta[], tag: string): Promise<GameWords> {
  const texts = await loadTexts(tag);
  const words: GameWords = { names: new Map(), others: new Map() };
  for (const meta of metas) {
    const translated = texts.get(meta.slug) ?? meta;
    const lines = linesOf(translated);
    words.names.set(meta.name, translated.name);
    linesOf(meta).forEach((english, index) => words.others.set(english, lines[index] ?? english));
  }
  return words;
}

const held = new WeakMap<readonly Meta[], Map<string, Promise<GameWords>>>();

/** Read when the language is first asked for. */
export function gameWordsIn(metas: readonly Meta[], tag: string): Promise<GameWords> {
  const byTag = held.get(metas) ?? new Map<string, Promise<GameWords>>();
  const words = byTag.get(tag) ?? load(metas, tag);
  held.set(metas, byTag.set(tag, words));
  return words;
}
