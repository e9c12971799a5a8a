import { CATEGORY_LISTINGS, type GameDetails } from '@playloft/contracts';
import { spoken } from '@playloft/engine/words';
import { Keyboard, Mouse, Pointer } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../messages';
import { ListingLinks } from '../catalogue/ListingLinks';
import { TagLinks } from '../catalogue/TagLinks';
import { Badge } from '../../ui/Badge';
import { Card, Columns, Section } from '../../ui/layout';
import styles from './GameGuide.module.css';

const DEVICES = [
  { device: 'touch', label: t('Touch'), icon: Pointer, hue: 'mint' },
  { device: 'mouse', label: t('Mouse'), icon: Mouse, hue: 'sky' },
  { device: 'keyboard', label: t('Keyboard'), icon: Keyboard, hue: 'peach' },
] as const;

export function GameGuide({ game }: { game: GameDetails }): ReactNode {
  const keepsEnglish = game.category.includes('Word') && !game.frame && spoken().tag !== 'en';
  const listings = game.category.flatMap((name) =>
    name === 'Coin' ? [] : CATEGORY_LISTINGS[name],
  );
  // An uploaded or outside game may come with any of these, or none.
  const devices = DEVICES.filter(({ device }) => game.controls[device]);
  const hasHelp = game.help.length > 0;
  return (
    <>
      {(game.description || hasHelp) && (
        <Card className={styles.guide}>
          <p className={styles.description}>{game.description}</p>
          {keepsEnglish && <p>{t('The words to find in this game are English.')}</p>}
          <TagLinks tags={game.tags} />
          {hasHelp && (
            <Columns>
              <Section title={t('How to play')}>
                <ol className={styles.steps}>
                  {game.help.map((step) => (
                    <li key={step}>{step}</li>
                  ))}
                </ol>
              </Section>
              {devices.length > 0 && (
                <Section title={t('Controls')}>
                  <ul className={styles.controls}>
                    {devices.map(({ device, label, icon, hue }) => (
                      <li key={device}>
                        <Badge icon={icon} hue={hue} />
                        <p>
                          <strong>{label}</strong>
                          {game.controls[device]}
                        </p>
                      </li>
                    ))}
                  </ul>
                </Section>
              )}
            </Columns>
          )}
        </Card>
      )}
      <ListingLinks
        listings={[...(game.own_categories ?? []), ...listings, 'all-games']}
        label={t('Categories of this game')}
      />
    </>
  );
}
