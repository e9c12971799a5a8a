/** The languages that a site offers, and its words in each. */
import { type Design, LANGUAGE_PARAMETER, type SiteLanguage } from '@playloft/contracts';
import type { FastifyRequest } from 'fastify';
import { t } from '../../messages';
import type { Services } from '../../services';
import { gameWordsIn } from './games';
import { SHIPPED_LANGUAGES, shippedIn, shippedTagFor } from './shipped';
import { AS_WRITTEN, createWords, type Words } from './words';

/** The default first. It need not be one that ships, since it is that of the operator's own text. */
export function offeredTags({ language, hidden_languages }: Design): string[] {
  const taken = [shippedTagFor(language), ...hidden_languages];
  return [language, ...SHIPPED_LANGUAGES.filter((tag) => !taken.includes(tag))];
}

function prefixOf({ language }: Design, tag: string): string {
  return tag === language ? '' : `/${tag}`;
}

function describe(design: Design, tag: string): SiteLanguage {
  const say = (english: string): string => shippedIn(tag).catalogue.get(english) ?? english;
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return {
    tag,
    name: name.replace(/^./, (first) => first.toLocaleUpperCase(tag)),
    prefix: prefixOf(design, tag),
    offer: say(t('Would you like to play in your own language?')),
    refusal: say(t('No, thanks')),
  };
}

const described = new WeakMap<Design, SiteLanguage[]>();

export function offeredLanguages(design: Design): SiteLanguage[] {
  const languages =
    described.get(design) ?? offeredTags(design).map((tag) => describe(design, tag));
  described.set(design, languages);
  return languages;
}

const made = new WeakMap<Design, Map<string, Words>>();

/** For one that is not offered, or none, the default's. */
export async function wordsIn(
  { arcade, design: live }: Pick<Services, 'arcade' | 'design'>,
  wanted: string | null | undefined,
  design: Design = live.current(),
): Promise<Words> {
  const offered = offeredLanguages(design).find(({ tag }) => tag === wanted);
  const tag = offered?.tag ?? design.language;
  if (tag === 'en' && !offered?.prefix) return AS_WRITTEN;
  const byTag = made.get(design) ?? new Map<string, Words>();
  const words =
    byTag.get(tag) ??
    createWords({
      tag,
      prefix: prefixOf(design, tag),
      siteName: design.name,
      games: await gameWordsIn(arcade.metas, tag),
      own: design.translations,
    });
  made.set(design, byTag.set(tag, words));
  return words;
}

/** A call that names no language is answered as written, whatever the site's default. */
export function wordsFor(services: Services, { query }: FastifyRequest): Promise<Words> | Words {
  const asked: unknown = Object(query)[LANGUAGE_PARAMETER];
  return typeof asked === 'string' ? wordsIn(services, asked) : AS_WRITTEN;
}
