import { type Look, PAGES } from '@playloft/contracts';
import { Gamepad2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { useProfile } from '../../../shared/account/profile';
import { call } from '../../../shared/api/client';
import { refreshPersonalData } from '../../../shared/api/queries';
import { ActionButton } from '../../../shared/forms/ActionButton';
import { useSettings } from '../../../shared/page/settings';
import { LookPicture } from '../../../shared/rewards/LookPicture';
import { askForAccount } from '../../../shared/session/dialogs';
import { Button, ButtonLink } from '../../../ui/Button';
import { Coins } from '../../../ui/Coins';
import { Dialog } from '../../../ui/Dialog';
import { Muted } from '../../../ui/layout';
import { Meter } from '../../../ui/Meter';
import { Notice } from '../../../ui/Notice';
import { rich } from '../../../ui/rich';
import styles from './looks.module.css';
import { SLOTS } from './slots';
import { Trial } from './Trial';

function Offer({ look, onClose }: LookDialogProps): ReactNode {
  const { id: look_id, slot, price, owned, worn } = look;
  const balance = useProfile().data?.total_coin;
  const { flags } = useSettings();

  if (balance === undefined) {
    const logIn = (): void => {
      onClose();
      askForAccount('login');
    };
    return (
      <Button onClick={logIn}>
        {rich((slot) => t('Log in to buy for {coins}', { coins: slot(<Coins amount={price} />) }))}
      </Button>
    );
  }
  if (owned) {
    const toggle = (): Promise<unknown> =>
      call('shop/wear_look', { look_id, worn: !worn }).finally(refreshPersonalData);
    return (
      <>
        <Notice tone="good">
          {worn ? t('It is yours, and you have it on.') : t('It is yours.')}
        </Notice>
        {slot !== 'emote' && (
          <ActionButton tone={worn ? 'plain' : 'primary'} action={toggle}>
            {worn ? t('Take it off') : t('Put it on')}
          </ActionButton>
        )}
      </>
    );
  }
  if (balance >= price) {
    return (
      <ActionButton
        action={() => call('shop/buy_look', { look_id, price }).finally(refreshPersonalData)}
      >
        {rich((slot) => t('Buy for {coins}', { coins: slot(<Coins amount={price} />) }))}
      </ActionButton>
    );
  }
  return (
    <>
      <div className={styles.saving}>
        <p>
          {t('{price, plural, one {# more coin} other {# more coins}} to go', {
            price: price - balance,
          })}
        </p>
        <Coins amount={price} />
        <Meter label={t('Saved so far')} value={balance} max={price} />
      </div>
      <ButtonLink to={flags.quests ? PAGES.quests.path : '/'}>{t('Earn coins')}</ButtonLink>
    </>
  );
}

interface LookDialogProps {
  look: Look;
  onClose: () => void;
}

export function LookDialog({ look, onClose }: LookDialogProps): ReactNode {
  const [isTrying, setTrying] = useState(false);
  const { about, slug } = SLOTS[look.slot];
  const avatar = useProfile().data?.avatar;
  const art = (
    <div className={styles.showcase}>
      <LookPicture look={look} avatar={avatar} />
    </div>
  );
  return (
    <Dialog title={look.name} art={isTrying ? undefined : art} isWide={isTrying} onClose={onClose}>
      {isTrying && slug ? <Trial slug={slug} look={look} /> : <Muted>{about}</Muted>}
      {slug && !isTrying && (
        <Button tone="plain" onClick={() => setTrying(true)}>
          <Gamepad2 size={22} /> {t('Try it in a game')}
        </Button>
      )}
      <Offer look={look} onClose={onClose} />
    </Dialog>
  );
}
