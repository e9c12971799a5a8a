import type { Award } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { call } from '../../../shared/api/client';
import { refreshPersonalData } from '../../../shared/api/queries';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { useChildId } from '../../../shared/account/profile';
import { Badge } from '../../../ui/Badge';
import { TextArea } from '../../../ui/Field';
import { Card } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { useMyPrizes } from './PrizeNews';
import { describePrize } from './wording';

const PROGRESS = { claimed: t('Claimed. We will be in touch.'), paid: t('Paid.') };

function Claim({ award }: { award: Award }): ReactNode {
  const isChild = useChildId() !== undefined;
  const form = useCheckedForm(
    calls['games/claim_prize'].request,
    (claim) => call('games/claim_prize', claim).then(refreshPersonalData),
    { event_id: award.event_id },
  );
  return (
    <Form form={form} action={t('Claim')}>
      {award.item && !isChild && (
        <TextArea label={t('Where should we send it?')} rows={3} {...form.field('details')} />
      )}
    </Form>
  );
}

/** What the player won in one event, or in all of them. */
export function MyPrizes({ eventId }: { eventId?: number }): ReactNode {
  const awards = useMyPrizes().filter(
    ({ event_id }) => eventId === undefined || event_id === eventId,
  );
  return awards.map((award) => (
    <Card
      key={award.event_id}
      title={t('Your prize in {title}', { title: award.title })}
      icon={<Badge icon={Gift} hue="sun" />}
    >
      <Notice tone={award.status === 'unclaimed' ? 'info' : 'good'}>
        {t('Place {rank} wins {prize}.', { rank: award.rank, prize: describePrize(award) })}{' '}
        {award.status !== 'unclaimed' && PROGRESS[award.status]}
      </Notice>
      {award.status === 'unclaimed' && <Claim award={award} />}
    </Card>
  ));
}
