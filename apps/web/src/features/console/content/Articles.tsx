import { type ManagedArticle, STANDING_PAGES } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../../../shared/api/Loaded';
import { ButtonLink } from '../../../ui/Button';
import { formatDay } from '../../../ui/format';
import { Confirm } from '../kit/actions';
import { change } from '../kit/api';
import { Pill, type Status } from '../kit/marks';
import { consolePath } from '../kit/paths';
import { useStaffQuery } from '../kit/queries';
import { ConsolePage } from '../kit/ConsolePage';
import { Subject, Table } from '../kit/Table';

function statusOf({ published_at }: ManagedArticle): Status {
  return Date.parse(published_at) > Date.now() ? ['Scheduled', 'waiting'] : ['Published', 'good'];
}

export function Articles(): ReactNode {
  const query = useStaffQuery('admin/list_articles', {});
  const add = (
    <>
      <ButtonLink tone="plain" to={consolePath('articles', 'new-page')}>
        Add a page
      </ButtonLink>
      <ButtonLink to={consolePath('articles', 'new')}>Write an article</ButtonLink>
    </>
  );
  return (
    <ConsolePage
      title="Blog and pages"
      about="The blog, About, the legal pages and pages of your own."
      actions={add}
    >
      <Loaded query={query}>
        {({ articles }) => (
          <Table
            label="Articles"
            rows={articles}
            keyOf={({ slug }) => slug}
            empty="Nothing is written yet"
            columns={{
              Title: ({ slug, title, kind }) => (
                <Subject detail={kind === 'blog' ? 'Blog' : `Page at /${slug}`}>
                  <Link to={consolePath('articles', 'edit', slug)}>{title}</Link>
                </Subject>
              ),
              Date: ({ published_at }) => (
                <time dateTime={published_at}>{formatDay(published_at)}</time>
              ),
              Status: (article) => <Pill status={statusOf(article)} />,
            }}
            actions={({ slug, title }) =>
              !STANDING_PAGES.includes(slug) && (
                <Confirm
                  label="Delete"
                  title="Delete this article?"
                  run={() => change('admin/delete_article', { slug }, 'Deleted.')}
                >
                  Links to “{title}” will break. History can bring it back.
                </Confirm>
              )
            }
          />
        )}
      </Loaded>
    </ConsolePage>
  );
}
