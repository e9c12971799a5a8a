import { CATEGORY_LISTINGS, type GameDetails } from '@playloft/contracts';
import { Keyboard, Mouse, Pointer } from 'lucide-react';
import type { ReactNode } from 'react';
import { ListingLinks } from '../catalogue/ListingLinks';
import { TagLinks } from '../catalogue/TagLinks';
import { Badge } from '../../ui/Badge';
import { Card, Columns, Section } from '../../ui/layout';
import styles from './GameGuide.module.css';

const DEVICES = [
  { device: 'touch', label: 'Touch', icon: Pointer, hue: 'mint' },
  { device: 'mouse', label: 'Mouse', icon: Mouse, hue: 'sky' },
  { device: 'keyboard', label: 'Keyboard', icon: Keyboard, hue: 'peach' },
] as const;

export function GameGuide({ game }: { game: GameDetails }): ReactNode {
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
          <TagLinks tags={game.tags} />
          {hasHelp && (
            <Columns>
              <Section title="How to play">
                <ol className={styles.steps}>
                  {game.help.map((step) => (
                    <li key={step}>{step}</li>
                  ))}
                </ol>
              </Section>
              {devices.length > 0 && (
                <Section title="Controls">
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
        label="Categories of this game"
      />
    </>
  );
}
