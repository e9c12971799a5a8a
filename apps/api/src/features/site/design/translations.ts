/** The operator's translations of her own text. Each is kept under the line that it translates. */
import { type Design, DESIGN_LIMITS } from '@playloft/contracts';
import { literally } from '../../../platform/database/client';
import { readDesign } from '../../../platform/design/stored';
import { refusal } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { readPage } from '../../../platform/paging';
import { offeredTags, wordsIn } from '../../../platform/words/languages';
import type { Services } from '../../../services';
import { snapshotOf } from '../../games/catalogue/snapshot';
import { undoably } from '../../people/staff/changes';
import { findArticles } from '../articles/articles';
import { editDesign } from './editing';
import { wordsFor } from './words';

/** A feed may bring thousands. A search by name reaches the rest. */
const MOST_GAMES_LISTED = 500;

type Place = [where: string, texts: (string | null | undefined)[]];

function placesIn(design: Design): Place[] {
  const links = [...design.main_menu, ...(design.footer_menu ?? [])];
  return [
    ['Tagline', [design.tagline]],
    [
      'Menus',
      [
        ...links.map(({ title }) => title),
        ...(design.footer_menu ?? []).map(({ column }) => column),
      ],
    ],
    ...design.home_rows.map((row): Place => {
      const { title, text, button, markdown } = Object(row);
      return ['Home page', [title, text, button, markdown]];
    }),
    ...design.own_listings.map(({ kind, title, description }): Place => [
      `The ${kind} ${title}`,
      [title, description],
    ]),
    ...design.head_tags.map(({ path, title, description }): Place => [
      `Head tags of ${path}`,
      [title, description],
    ]),
  ];
}

async function storedPlaces(services: Services, query: string): Promise<Place[]> {
  const { db } = services;
  const pages = await findArticles(services, { kind: 'page' });
  const events = await db.event.findMany({ include: { prizes: true }, orderBy: { id: 'desc' } });
  const games = await db.game.findMany({
    where: {
      installed: true,
      name: { contains: literally(query), mode: 'insensitive' },
      OR: [
        { source: { not: 'built_in' } },
        { edited: { hasSome: ['name', 'description'] } },
        { description: { not: null } },
      ],
    },
    orderBy: { id: 'desc' },
    take: MOST_GAMES_LISTED,
  });
  return [
    ...pages.map(({ card, markdown }): Place => [
      `The page /${card.slug}`,
      [card.title, card.summary, markdown],
    ]),
    ['Banners', (await db.banner.findMany()).map(({ alt }) => alt)],
    [
      'Job openings',
      (await db.opening.findMany()).flatMap(({ name, description }) => [name, description]),
    ],
    ...events.map(({ title, description, rules, prizes }): Place => [
      `The event ${title}`,
      [title, description, ...rules, ...prizes.map(({ item }) => item)],
    ]),
    ...games.map(({ name, description, instructions }): Place => [
      `The game ${name}`,
      [name, description, instructions],
    ]),
  ];
}

export const translationConsole = {
  async 'admin/list_own_texts'({ language, query, ...page }, context) {
    await context.design.refresh();
    const design = context.design.current();
    const shipped = await wordsIn(context, language, { ...design, translations: [] });
    const hers = new Map(
      design.translations
        .filter((one) => one.language === language)
        .map(({ source, text }) => [source, text]),
    );
    const { tags } = (await snapshotOf(context.db)).forOthers;
    const places: Place[] = [
      ...placesIn(design),
      ...(await storedPlaces(context, query)),
      [
        'Tags',
        [...tags.values()].flatMap(({ title, total }) =>
          total > 1 && !shipped.find(title, 'tag') ? title : [],
        ),
      ],
      ['Translated earlier', [...hers.keys()]],
    ];
    const lines = new Map<string, string>();
    for (const [where, texts] of places) {
      for (const line of texts.flatMap((text) => text?.split(/[\r\n]+/) ?? [])) {
        const source = line.trim();
        const isWanted = `${where} ${source}`.toLowerCase().includes(query.toLowerCase());
        const isHers =
          hers.has(source) || (/\p{L}/u.test(source) && shipped.say(source) === source);
        if (isWanted && isHers && !lines.has(source)) lines.set(source, where);
      }
    }
    const all = [...lines].map(([source, where]) => ({
      where,
      source,
      text: hers.get(source) ?? '',
    }));
    const { rows, next_cursor } = await readPage(page, async ({ skip, take }) =>
      all.slice(skip, skip + take),
    );
    return { texts: rows, total: all.length, next_cursor };
  },

  async 'admin/translate_text'(wanted, context) {
    const { change_id } = await undoably(context, async (tx) => {
      const stored = await readDesign(tx);
      const { language, source, text } = wanted;
      if (!offeredTags(stored).includes(language))
        throw refusal(`This site does not offer the language "${language}"`);
      const others = stored.translations.filter(
        (one) => one.language !== language || one.source !== source,
      );
      if (text && others.length >= DESIGN_LIMITS.translations)
        throw refusal(`A site may have ${DESIGN_LIMITS.translations} translations of its own`);
      const design = await editDesign(tx, { translations: text ? [...others, wanted] : others });
      return { ...wordsFor(design), patches: { design } };
    });
    return { change_id };
  },
} satisfies Partial<Handlers>;
