/** The first text of each article is a file: content/{kind}/{slug}.md. */
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import { CONTENT_DIR } from '../../../paths';
import { ArticleKind } from '../../../platform/database/client';
import { seedOnce } from '../../../platform/database/seed-once';
import type { Services } from '../../../services';

const frontMatter = z.object({
  title: z.string(),
  summary: z.string(),
  gameSlug: z.string().nullable().default(null),
});

export async function seedArticles({ db, clock }: Services): Promise<void> {
  const publishedAt = clock.now();
  for (const kind of Object.values(ArticleKind)) {
    for (const file of await readdir(join(CONTENT_DIR, kind))) {
      const slug = basename(file, '.md');
      await seedOnce(db, `article:${slug}`, async (tx) => {
        const text = await readFile(join(CONTENT_DIR, kind, file), 'utf8');
        const [, head = '', markdown = ''] = /^---$(.*?)^---$\s*(.*)/ms.exec(text) ?? [];
        const data = { ...frontMatter.parse(parse(head)), slug, kind, markdown, publishedAt };
        await tx.article.createMany({ data, skipDuplicates: true });
      });
    }
  }
}
