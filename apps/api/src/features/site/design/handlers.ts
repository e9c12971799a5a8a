import {
  type Appearance,
  type ColorField,
  COLOR_FIELDS,
  PRESETS,
  type ResponseOf,
} from '@playloft/contracts';
import { given, type Prisma } from '../../../platform/database/client';
import { fixedFields, logoUrlOf } from '../../../platform/design/environment';
import { type Palette, paletteOf } from '../../../platform/design/palette';
import { readDesign } from '../../../platform/design/stored';
import type { Handlers } from '../../../platform/http/handler';
import { SHIPPED_LANGUAGES } from '../../../platform/words/shipped';
import { patchGames } from '../../games/curation/patches';
import { audited } from '../../people/staff/audit';
import { undoably } from '../../people/staff/changes';
import { checkUnchanged } from '../../people/staff/edits';
import { deadMenuLinks } from '../pages/menus';
import { themeCss } from '../pages/theme';
import { usualFooter } from '../settings/footer';
import { checkEdit } from './checks';
import { editDesign } from './editing';
import { historyConsole } from './history';
import { launchConsole } from './launch';
import { storeBrandPicture } from './pictures';
import { translationConsole } from './translations';
import { wordsFor } from './words';

const SHOWN_AS: Record<ColorField, keyof Palette> = {
  header_color: 'bar',
  button_color: 'button',
  link_color: 'link',
  page_color: 'paper',
};

function adjustedIn(appearance: Appearance): ResponseOf<'admin/preview_appearance'>['adjusted'] {
  const palette = paletteOf(appearance, appearance.scheme === 'dark' ? 'dark' : 'light');
  return COLOR_FIELDS.map((field) => ({ field, shown: palette[SHOWN_AS[field]] })).filter(
    ({ field, shown }) => shown !== appearance[field],
  );
}

export const designConsole = {
  ...historyConsole,
  ...launchConsole,
  ...translationConsole,

  async 'admin/get_design'(_request, context) {
    // Her last edit may have gone to another replica.
    await context.design.refresh();
    return {
      design: await readDesign(context.db),
      fixed: fixedFields(context.config),
      usual_footer: usualFooter(context.config),
      shipped_languages: SHIPPED_LANGUAGES,
      dead_links: await deadMenuLinks(context),
    };
  },

  async 'admin/edit_design'({ was = {}, ...sent }, context) {
    const fields = given(sent);
    await context.design.refresh();
    await checkEdit(context, fields);
    const { change_id } = await undoably(context, async (tx) => {
      checkUnchanged(was, await readDesign(tx));
      const design = await editDesign(tx, fields);
      return { ...wordsFor(design), patches: { design } };
    });
    return { change_id };
  },

  async 'admin/preview_appearance'(fields, { config, design }) {
    const draft = { ...design.current(), ...given(fields) };
    return {
      css: themeCss(draft),
      logo_url: logoUrlOf(config, draft, 'small') ?? null,
      adjusted: adjustedIn(draft),
    };
  },

  async 'admin/upload_brand_picture'(_request, context) {
    const picture = await storeBrandPicture(context.files, context.file);
    return audited(context, { action: 'upload', subject: `picture ${picture}` }, async () => ({
      picture,
    }));
  },

  async 'admin/apply_preset'({ preset }, context) {
    const { rules, keeps } = PRESETS[preset];
    // What she uploaded or embedded, she has chosen.
    const unchosen: Prisma.GameWhereInput = {
      hidden: false,
      source: { in: ['built_in', 'feed'] },
      NOT: { categories: { hasSome: keeps ?? [] } },
    };
    const { change_id, patches } = await undoably(context, async (tx) => ({
      action: 'apply',
      subject: `the preset for ${preset === 'school' ? 'schools' : preset}`,
      patches: {
        design: await editDesign(tx, rules),
        games: keeps && (await patchGames(context, tx, unchosen, () => ({ hidden: true }))),
      },
    }));
    return { change_id, hidden: patches.games?.length ?? 0 };
  },
} satisfies Partial<Handlers>;
