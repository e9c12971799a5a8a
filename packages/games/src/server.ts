/** The games as Node sees them: everything but the views, each loaded when first asked for. */
import type { Bot, Meta, Rules } from '@playloft/engine/rules';
import { slugs } from './slugs';

export { slugs };

function checkSlug(slug: string): void {
  if (!slugs.includes(slug)) throw new Error(`There is no game "${slug}"`);
}

export async function loadMeta(slug: string): Promise<Meta> {
  checkSlug(slug);
  const { meta }: { meta: Meta } = await import(`./${slug}/meta.ts`);
  return meta;
}

export async function loadRules(slug: string): Promise<Rules> {
  checkSlug(slug);
  const { rules }: { rules: Rules } = await import(`./${slug}/rules.ts`);
  return rules;
}

export async function loadBot(slug: string): Promise<Bot> {
  checkSlug(slug);
  const { bot }: { bot: Bot } = await import(`./${slug}/bot.ts`);
  return bot;
}
