import { type AppGame, PAGES } from '@playloft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
import { Loaded } from '../../../shared/api/Loaded';
import { publicQuery } from '../../../shared/api/queries';
import { FixedPageFrame } from '../../../shared/page/FixedPageFrame';
import { ButtonLink } from '../../../ui/Button';
import { Muted, Row } from '../../../ui/layout';
import { PictureCard, PictureCards } from '../../../ui/PictureCard';

function AppCard({ name, image, web, googlelink, applink }: AppGame): ReactNode {
  return (
    <PictureCard picture={image} title={name}>
      <Row>
        {web && <ButtonLink to={web}>{t('Play in the browser')}</ButtonLink>}
        {googlelink && (
          <ButtonLink tone="plain" to={googlelink} target="_blank">
            {t('Google Play')}
          </ButtonLink>
        )}
        {applink && (
          <ButtonLink tone="plain" to={applink} target="_blank">
            {t('App Store')}
          </ButtonLink>
        )}
        {!web && !googlelink && !applink && <Muted>{t('Not available yet.')}</Muted>}
      </Row>
    </PictureCard>
  );
}

export function AppGamesPage(): ReactNode {
  const query = useQuery(publicQuery('games/get_app_games', {}));
  return (
    <FixedPageFrame page={PAGES.moreGames} icon={Smartphone} hue="mint" width="medium">
      <Loaded query={query}>
        {({ games }) => (
          <PictureCards>
            {games.map((game) => (
              <AppCard key={game.id} {...game} />
            ))}
          </PictureCards>
        )}
      </Loaded>
    </FixedPageFrame>
  );
}
