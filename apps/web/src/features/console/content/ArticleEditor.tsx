import type { ManagedArticle } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { type ReactNode, useDeferredValue } from 'react';
import { useWatch } from 'react-hook-form';
import { useParams } from 'react-router-dom';
import { Loaded } from '../../../shared/api/Loaded';
import { useOnward } from '../../../shared/page/useOnward';
import { TextArea, TextField } from '../../../ui/Field';
import { Card, Columns, Muted } from '../../../ui/layout';
import { Markdown } from '../../../ui/Markdown';
import { Empty } from '../../../ui/states';
import { change } from '../kit/api';
import { EditorForm } from '../kit/EditorForm';
import { TimeField } from '../kit/fields';
import { asTheyWere, localTime, toLocalTime } from '../kit/inputs';
import { consolePath } from '../kit/paths';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { useEditor } from '../kit/useEditor';

const ARTICLES = { title: 'Blog and pages', path: 'articles' };

const schema = calls['admin/save_article'].request.extend({ published_at: localTime('Published') });

function Editor({ article }: { article?: ManagedArticle }): ReactNode {
  const leadOn = useOnward();
  const isBlog = article?.kind !== 'page';
  const form = useEditor({
    kind: 'article',
    id: article?.slug,
    schema,
    stored: {
      markdown: '',
      ...article,
      is_new: !article,
      published_at: toLocalTime(article?.published_at),
    },
    async save({ published_at, ...values }) {
      const sent = isBlog ? { ...values, published_at } : values;
      await change('admin/save_article', { ...sent, was: asTheyWere(article, sent) }, 'Saved.');
      leadOn(consolePath('articles'));
    },
  });
  const markdown = useDeferredValue(useWatch({ control: form.control, name: 'markdown' }));

  return (
    <ConsolePage title={article?.title ?? 'New article'} parent={ARTICLES}>
      <Columns>
        <Card>
          <EditorForm form={form} action="Save">
            <TextField label="Title" {...form.field('title')} />
            {!article && (
              <TextField
                label="Slug"
                hint="Its address under /blog/, fixed once saved."
                {...form.field('slug')}
              />
            )}
            <TextArea label="Summary" rows={2} {...form.field('summary')} />
            <TextArea
              label="Text"
              rows={18}
              hint="In Markdown. The site puts its name in place of {{site}}."
              {...form.field('markdown')}
            />
            {isBlog && (
              <>
                <TextField
                  label="Game’s slug (optional)"
                  hint="Its cover illustrates the article."
                  {...form.field('game_slug')}
                />
                <TimeField
                  label="Published"
                  hint="It is hidden until then."
                  {...form.field('published_at')}
                />
              </>
            )}
          </EditorForm>
        </Card>
        <Card title="Preview">
          {markdown ? (
            <Markdown text={markdown} />
          ) : (
            <Muted>The text appears here as you type.</Muted>
          )}
        </Card>
      </Columns>
    </ConsolePage>
  );
}

function Existing({ slug }: { slug: string }): ReactNode {
  const query = useStaffQuery('admin/list_articles', {});
  return (
    <Loaded query={query}>
      {({ articles }) => {
        const article = articles.find((candidate) => candidate.slug === slug);
        return article ? <Editor article={article} /> : <Empty title="There is no such article" />;
      }}
    </Loaded>
  );
}

export function ArticleEditor(): ReactNode {
  const { slug } = useParams();
  return slug ? <Existing key={slug} slug={slug} /> : <Editor />;
}
