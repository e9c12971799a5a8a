/** The rows that an operator fills. They may lead the page, so they come with its first script. */
import type { ShownRow } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../../messages';
import { Tile } from '../../../shared/catalogue/Tile';
import { ButtonLink } from '../../../ui/Button';
import { Section } from '../../../ui/layout';
import { Scroller } from '../../../ui/Scroller';
import styles from './HomePage.module.css';

/** The server's sketch has the same markup. See rows.css. */
export function Welcome({
  title,
  text,
  picture,
  button,
  link,
}: ShownRow & { kind: 'welcome' }): ReactNode {
  return (
    <section className="welcome">
      <div>
        <h2>{title}</h2>
        {text && <p>{text}</p>}
        {button && <Link to={link}>{button}</Link>}
      </div>
      {picture && <img src={picture} alt="" />}
    </section>
  );
}

export function GamesRow({ title, path, layout, games }: ShownRow & { kind: 'games' }): ReactNode {
  const tiles = games.map((game) => <Tile key={game.slug} game={game} />);
  const all = (
    <ButtonLink tone="text" to={path}>
      {t('See all')}
    </ButtonLink>
  );
  return (
    <Section title={title} action={all}>
      {layout === 'line' ? (
        <Scroller label={title}>{tiles}</Scroller>
      ) : (
        <div className={styles.grid}>{tiles}</div>
      )}
    </Section>
  );
}
