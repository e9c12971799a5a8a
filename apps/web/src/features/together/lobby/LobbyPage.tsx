import { PAGES, ROOM_CODE_LENGTH } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Flag, Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { Avatar } from '../../../shared/account/Avatar';
import { call } from '../../../shared/api/client';
import { Loaded } from '../../../shared/api/Loaded';
import { usePageTitle } from '../../../shared/page/title';
import { useOnward } from '../../../shared/page/useOnward';
import { Badge } from '../../../ui/Badge';
import { Button } from '../../../ui/Button';
import { Muted, Page, Section } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { PagePlaceholder } from '../../../ui/Placeholder';
import { useAction } from '../rooms/useAction';
import { GameGrid, useLobbyQuery } from './GameGrid';
import styles from './lobby.module.css';
import { LiveMatches, useOwnRooms } from './RoomLists';

const CAST = [
  'Avatar19_Frog01',
  'Avatar03_Girl02',
  'Avatar15_Fox01',
  'Avatar06_Boy03',
  'Avatar16_Panda01',
];

function Welcome(): ReactNode {
  const onward = useOnward();
  const { run, isBusy, failure } = useAction();
  const [code, setCode] = useState('');
  const find = async (): Promise<void> => onward((await call('rooms/find', { code })).path);
  return (
    <header className={styles.welcome}>
      <div className={styles.cast}>
        {CAST.map((name) => (
          <Avatar key={name} name={name} sizePx={56} />
        ))}
      </div>
      <h1>{PAGES.together.title}</h1>
      <p>{t('Send a link and play. No sign-up.')}</p>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          run(find);
        }}
      >
        <input
          aria-label={t('A friend’s code of {roomCodeLength} letters', {
            roomCodeLength: ROOM_CODE_LENGTH,
          })}
          placeholder={t('Got a code?')}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          value={code}
          onChange={({ target }) => setCode(target.value)}
        />
        <Button type="submit" busy={isBusy}>
          {t('Join')}
        </Button>
      </form>
      {failure && <Notice tone="bad">{failure}</Notice>}
    </header>
  );
}

export function LobbyPage(): ReactNode {
  const query = useQuery(useLobbyQuery());
  const ownRooms = useOwnRooms();
  usePageTitle(PAGES.together.title);
  return (
    <Page width="medium">
      <Welcome />
      {ownRooms === undefined ? (
        <PagePlaceholder />
      ) : (
        <Loaded
          query={query}
          failure={t('The games did not load')}
          placeholder={<PagePlaceholder />}
        >
          {({ games, race_games, live }) => (
            <>
              {ownRooms}
              <Section title={t('Play a match')} icon={<Badge icon={Swords} hue="coral" />}>
                <Muted>{t('With a friend, or with someone new.')}</Muted>
                <GameGrid games={games} />
              </Section>
              <LiveMatches matches={live} />
              <Section title={t('Start a race')} icon={<Badge icon={Flag} hue="mint" />}>
                <Muted>{t('Up to forty at once. The best score wins.')}</Muted>
                <GameGrid
                  games={race_games
                    .filter(({ slug }) => games.every(({ game }) => game.slug !== slug))
                    .map((game) => ({ game }))}
                />
              </Section>
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}
