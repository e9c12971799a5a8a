import { PAGES } from '@playloft/contracts';
import { PartyPopper } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { homePath } from '../../shared/campaign';
import { FixedPageFrame } from '../../shared/FixedPageFrame';
import { ButtonLink } from '../../ui/Button';
import { Card } from '../../ui/layout';
import { Empty } from '../../ui/states';

export function SuccessPage(): ReactNode {
  const { state }: { state: unknown } = useLocation();
  return (
    <FixedPageFrame page={PAGES.success} icon={PartyPopper} hue="mint">
      <Card>
        <Empty
          title={typeof state === 'string' ? state : 'Thank you for getting in touch.'}
          action={<ButtonLink to={homePath()}>Back to the games</ButtonLink>}
        />
      </Card>
    </FixedPageFrame>
  );
}
