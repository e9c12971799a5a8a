import { PAGES } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { type Campaign, storedCampaign } from '../../../shared/device/campaign';
import { ButtonLink } from '../../../ui/Button';
import { Notice } from '../../../ui/Notice';
import { useOpenings } from './openings';

function Panel({ id, role }: Campaign): ReactNode {
  const { data: openings, isPending } = useOpenings();
  const labels = [role && t('Role: {role}', { role }), id && t('Id: {id}', { id })].filter(Boolean);
  // Unseen until the lookup returns, but already taking its room, so that the games stay put.
  return (
    <section aria-label={t('Job opening')} style={{ visibility: isPending ? 'hidden' : undefined }}>
      <Notice
        action={
          <ButtonLink to={PAGES.careers.path}>{t('Apply', { context: 'for a job' })}</ButtonLink>
        }
      >
        <strong>{openings?.[0]?.job_name ?? t('Work with us')}</strong>
        <br />
        {labels.join(' · ')}
      </Notice>
    </section>
  );
}

/** For a visit that came from a recruitment link. */
export function JobPanel(): ReactNode {
  const campaign = storedCampaign();
  return campaign && <Panel {...campaign} />;
}
