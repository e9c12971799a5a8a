import { type Look, LOOK_SLOTS, type LookSlot, PAGES } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { Avatar } from '../../../shared/account/Avatar';
import { useOutfit, useProfile } from '../../../shared/account/profile';
import { Loaded } from '../../../shared/api/Loaded';
import { viewQuery } from '../../../shared/api/queries';
import { LogInFor } from '../../../shared/rewards/Level';
import { LookPicture } from '../../../shared/rewards/LookPicture';
import { RewardPage } from '../../../shared/rewards/RewardPage';
import { useUserId } from '../../../shared/session/session';
import { Coins } from '../../../ui/Coins';
import { Section } from '../../../ui/layout';
import { Empty } from '../../../ui/states';
import { LookDialog } from './LookDialog';
import styles from './looks.module.css';
import { SLOTS } from './slots';

type Filter = LookSlot | 'all' | 'mine';

/** From this price on, a look has a golden mount. */
const TREASURE_PRICE = 800;

function Purse({ looks = [] }: { looks?: Look[] }): ReactNode {
  const profile = useProfile().data;
  const frame = useOutfit()?.frame;
  if (useUserId() === undefined)
    return <LogInFor>{t('Log in, and your games earn coins.')}</LogInFor>;
  return (
    profile && (
      <>
        <Avatar name={profile.avatar} frame={frame} sizePx={44} />
        <p className={styles.collected}>
          {t('{count} of {total} collected', {
            count: looks.filter(({ owned }) => owned).length,
            total: looks.length,
          })}
        </p>
        <strong className={styles.balance}>
          <Coins amount={profile.total_coin} />
        </strong>
      </>
    )
  );
}

function LookTile({ look, onOpen }: { look: Look; onOpen: () => void }): ReactNode {
  const profile = useProfile().data;
  const { name, price, owned, worn } = look;
  const state = worn
    ? 'worn'
    : owned
      ? 'owned'
      : price <= (profile?.total_coin ?? 0)
        ? 'affordable'
        : 'dear';
  return (
    <button
      type="button"
      className={styles.tile}
      data-treasure={price >= TREASURE_PRICE}
      aria-haspopup="dialog"
      onClick={onOpen}
    >
      <LookPicture look={look} avatar={profile?.avatar} />
      <strong>{name}</strong>
      <span className={styles.tag} data-state={state}>
        {worn && <Check size={18} />}
        {owned ? worn ? t('Wearing') : t('Yours') : <Coins amount={price} />}
      </span>
    </button>
  );
}

function Shelves({ looks }: { looks: Look[] }): ReactNode {
  const [filter, setFilter] = useState<Filter>('all');
  const [openedId, setOpenedId] = useState<string>();
  const opened = looks.find(({ id }) => id === openedId);
  const filters: [Filter, string][] = [
    ['all', t('All')],
    ['mine', t('Mine')],
    ...LOOK_SLOTS.map((slot): [Filter, string] => [slot, SLOTS[slot].title]),
  ];
  const shown = looks.filter(
    ({ slot, owned }) => filter === 'all' || (filter === 'mine' ? owned : slot === filter),
  );

  return (
    <>
      <fieldset className={styles.filters} aria-label={t('Show')}>
        {filters.map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name="looks"
              checked={value === filter}
              onChange={() => setFilter(value)}
            />
            {label}
          </label>
        ))}
      </fieldset>
      {shown.length === 0 && (
        <Empty title={t('Nothing here yet')}>{t('A game or two pays for your first look.')}</Empty>
      )}
      {LOOK_SLOTS.filter((slot) => shown.some((look) => look.slot === slot)).map((slot) => (
        <Section key={slot} title={SLOTS[slot].title}>
          <div className={styles.tiles}>
            {shown
              .filter((look) => look.slot === slot)
              .toSorted((one, other) => one.price - other.price)
              .map((look) => (
                <LookTile key={look.id} look={look} onOpen={() => setOpenedId(look.id)} />
              ))}
          </div>
        </Section>
      ))}
      {opened && <LookDialog look={opened} onClose={() => setOpenedId(undefined)} />}
    </>
  );
}

export function LooksPage(): ReactNode {
  const query = useQuery(viewQuery(useUserId(), 'shop/get_looks', {}));
  return (
    <RewardPage
      page={PAGES.looks}
      art="gift"
      hue="coral"
      standing={<Purse looks={query.data?.looks} />}
    >
      <Loaded query={query}>{({ looks }) => <Shelves looks={looks} />}</Loaded>
    </RewardPage>
  );
}
