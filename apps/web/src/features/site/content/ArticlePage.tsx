import {
  type Article,
  blogPath,
  coverPath,
  gamePath,
  lastSegment,
  PAGES,
} from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Newspaper, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '../../../messages';
import { failedWith } from '../../../shared/api/client';
import { Loaded } from '../../../shared/api/Loaded';
import { publicQuery } from '../../../shared/api/queries';
import { usePageTitle } from '../../../shared/page/title';
import { ButtonLink } from '../../../ui/Button';
import { formatDay } from '../../../ui/format';
import { Card, Page, PageHeading, Row } from '../../../ui/layout';
import { Markdown } from '../../../ui/Markdown';
import styles from './content.module.css';

function Text({ article, isPost }: { article: Article; isPost: boolean }): ReactNode {
  const { title, game, markdown, published_at } = article;
  usePageTitle(title);
  return (
    <>
      {/* The footer's Blogs link opens one article, so the others are a tap from its top. */}
      {isPost && (
        <Row>
          <ButtonLink tone="plain" to={PAGES.blog.path}>
            <Newspaper size={20} /> {t('All articles')}
          </ButtonLink>
        </Row>
      )}
      <PageHeading title={title}>{isPost ? formatDay(published_at) : article.summary}</PageHeading>
      <Card>
        {game && (
          <img
            className={styles.cover}
            src={coverPath(game.image, 'wide')}
            alt=""
            style={{ background: game.color }}
          />
        )}
        <Markdown text={markdown} deadLinks={article.dead_links} />
      </Card>
      {isPost && (
        <Row>
          {game && (
            <ButtonLink to={gamePath(game.slug)}>
              <Play size={18} fill="currentColor" /> {t('Play {game}', { game: game.name })}
            </ButtonLink>
          )}
          <ButtonLink tone="plain" to={PAGES.blog.path}>
            {t('More to read')}
          </ButtonLink>
        </Row>
      )}
    </>
  );
}

/** A blog post or an information page. The last segment of its address is its slug. */
export function ArticlePage({ notFound }: { notFound?: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  const query = useQuery(publicQuery('content/get_article', { slug: lastSegment(pathname) }));
  if (notFound && (failedWith(query.error, 404) || failedWith(query.error, 400))) return notFound;
  return (
    <Page width="text">
      <Loaded query={query}>
        {(article) => <Text article={article} isPost={pathname.startsWith(blogPath(''))} />}
      </Loaded>
    </Page>
  );
}
