/** The games as Node sees them: everything but the views, each loaded when first asked for. */
import type { Bot, MatchRules, Meta, Opponent, Rules } from '@playloft/engine/rules';
import { importMeta } from './metas';
import { slugs } from './slugs';

export { slugs };

function checkSlug(slug: string): void {
  if (!slugs.includes(slug)) throw new Error(`There is no game "${slug}"`);
}

export async function loadMeta(slug: string): Promise<Meta> {
  checkSlug(slug);
  return importMeta(slug);
}

export async function loadRules(slug: string): Promise<Rules> {
  checkSlug(slug);
  const { rules }: { rules: Rules } = await import(`./${slug}/rules.ts`);
  await rules.prepare?.();
  return rules;
}

export async function loadBot(slug: string): Promise<Bot> {
  checkSlug(slug);
  const { bot }: { bot: Bot } = await import(`./${slug}/bot.ts`);
  return bot;
}

export interface TableGame {
  match: MatchRules;
  opponent: Opponent;
}

/** All that a server needs to hold a match, or undefined for a game that declares no seats. */
export async function loadMatch(slug: string): Promise<TableGame | undefined> {
  if (!(await loadMeta(slug)).seats) return undefined;
  await loadRules(slug);
  const { match }: TableGame = await import(`./${slug}/match.ts`);
  const { opponent }: TableGame = await import(`./${slug}/opponent.ts`);
  return { match, opponent };
}
