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
import { MarkdownPicture } from '../kit/MarkdownPicture';
import { consolePath } from '../kit/paths';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { useEditor } from '../kit/useEditor';
import { useSlugGuess } from '../kit/useSlugGuess';

const ARTICLES = { title: 'Blog and pages', path: 'articles' };

const schema = calls['admin/save_article'].request.extend({ published_at: localTime('Published') });

function Editor({
  article,
  kind,
}: { article?: ManagedArticle } & Pick<ManagedArticle, 'kind'>): ReactNode {
  const leadOn = useOnward();
  const isBlog = kind === 'blog';
  const form = useEditor({
    kind: isBlog || article ? 'article' : 'page',
    id: article?.slug,
    schema,
    stored: {
      markdown: '',
      kind,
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
  const typed = useWatch({ control: form.control, name: 'markdown' });
  const markdown = useDeferredValue(typed);
  const { onTitle, onSlug } = useSlugGuess(form, !article);

  return (
    <ConsolePage title={article?.title ?? (isBlog ? 'New article' : 'New page')} parent={ARTICLES}>
      <Columns>
        <Card>
          <EditorForm form={form} action="Save">
            <TextField label="Title" onInput={onTitle} {...form.field('title')} />
            {!article && (
              <TextField
                label="Slug"
                hint={`Its address ${isBlog ? 'under /blog/' : 'at the root'}, fixed once saved.`}
                onInput={onSlug}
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
            <MarkdownPicture
              form="large"
              onUpload={(picture) => form.fill('markdown', typed + picture)}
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
        return article ? (
          <Editor article={article} kind={article.kind} />
        ) : (
          <Empty title="There is no such article" />
        );
      }}
    </Loaded>
  );
}

export function ArticleEditor(): ReactNode {
  const { slug } = useParams();
  return slug ? <Existing key={slug} slug={slug} /> : <Editor kind="blog" />;
}

export function NewPage(): ReactNode {
  return <Editor kind="page" />;
}
