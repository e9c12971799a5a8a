import { PAGES, type Tag, TAG_GROUPS } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { Loaded } from '../../../shared/api/Loaded';
import { viewQuery } from '../../../shared/api/queries';
import { TAG_LOOKS } from '../../../shared/catalogue/looks';
import { TagLinks } from '../../../shared/catalogue/TagLinks';
import { FixedPageFrame } from '../../../shared/page/FixedPageFrame';
import { useChildId } from '../../../shared/account/profile';
import { Badge } from '../../../ui/Badge';
import { Card } from '../../../ui/layout';
import { Empty } from '../../../ui/states';

const HEADINGS: Record<Tag['group'], string> = {
  subject: t('Subjects and kinds'),
  players: t('Players'),
  controls: t('Controls'),
  length: t('Length'),
};

function Group({ group, tags }: { group: Tag['group']; tags: Tag[] }): ReactNode {
  const own = tags
    .filter((tag) => tag.group === group)
    .sort((one, other) => one.title.localeCompare(other.title));
  if (own.length === 0) return null;
  return (
    <Card title={HEADINGS[group]} icon={<Badge {...TAG_LOOKS[group]} />}>
      <TagLinks tags={own} />
    </Card>
  );
}

export function TagsPage(): ReactNode {
  const query = useQuery(viewQuery(useChildId(), 'games/list_tags', {}));
  return (
    <FixedPageFrame page={PAGES.tags} {...TAG_LOOKS.subject} width="medium">
      <Loaded query={query}>
        {({ tags }) =>
          tags.length === 0 ? (
            <Empty title={t('No tags yet')} />
          ) : (
            TAG_GROUPS.map((group) => <Group key={group} group={group} tags={tags} />)
          )
        }
      </Loaded>
    </FixedPageFrame>
  );
}
