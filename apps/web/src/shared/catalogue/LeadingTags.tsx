import { PAGES } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { ButtonLink } from '../../ui/Button';
import { Card } from '../../ui/layout';
import { useIsCompact } from '../../ui/useIsCompact';
import { useDashboard } from './queries';
import { TagLinks } from './TagLinks';

const SHOWN_ON_A_PHONE = 12;

export function LeadingTags(): ReactNode {
  const tags = useDashboard().data?.tags ?? [];
  const shown = useIsCompact() ? tags.slice(0, SHOWN_ON_A_PHONE) : tags;
  if (tags.length === 0) return null;
  const all = (
    <ButtonLink tone="text" to={PAGES.tags.path}>
      {t('All tags')}
    </ButtonLink>
  );
  return (
    <Card title={t('In the mood for…')} action={all}>
      <TagLinks tags={shown} />
    </Card>
  );
}
