import { type ArticleCard, blogPath, coverPath, PAGES } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { Loaded } from '../../../shared/api/Loaded';
import { publicQuery } from '../../../shared/api/queries';
import { FixedPageFrame } from '../../../shared/page/FixedPageFrame';
import { formatDay } from '../../../ui/format';
import { Muted } from '../../../ui/layout';
import { PictureCard, PictureCards } from '../../../ui/PictureCard';
import { Empty } from '../../../ui/states';

function Teaser({ slug, title, summary, published_at, game }: ArticleCard): ReactNode {
  return (
    <PictureCard
      picture={game && coverPath(game.image, 'wide')}
      title={<Link to={blogPath(slug)}>{title}</Link>}
    >
      <p>{summary}</p>
      <Muted>{formatDay(published_at)}</Muted>
    </PictureCard>
  );
}

export function BlogPage(): ReactNode {
  const query = useQuery(publicQuery('content/list_articles', {}));
  return (
    <FixedPageFrame page={PAGES.blog} icon={Newspaper} hue="sky" width="medium">
      <Loaded query={query}>
        {({ articles }) => (
          <PictureCards>
            {articles.length === 0 && <Empty title={t('No articles yet')} />}
            {articles.map((article) => (
              <Teaser key={article.slug} {...article} />
            ))}
          </PictureCards>
        )}
      </Loaded>
    </FixedPageFrame>
  );
}
