import type { SiteSettings } from '@playloft/contracts';
import { Globe } from 'lucide-react';
import { type CSSProperties, type ReactNode, Suspense } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../messages';
import { useChildId } from '../shared/account/profile';
import { homePath } from '../shared/device/campaign';
import { Logo } from '../shared/page/Logo';
import { useSettings } from '../shared/page/settings';
import { openDialog } from '../shared/session/dialogs';
import { Button } from '../ui/Button';
import { Row } from '../ui/layout';
import { PrivacyChoices, useAsksConsent } from './consent';
import styles from './Footer.module.css';

function Links({ title, links }: SiteSettings['footer_menu'][number]): ReactNode {
  return (
    <nav aria-label={title} className={styles.links}>
      <h2>{title}</h2>
      {links.map(({ link, title: label, new_tab }) => (
        <Link key={link + label} to={link} target={new_tab ? '_blank' : undefined}>
          {label}
        </Link>
      ))}
    </nav>
  );
}

const YEAR = new Date().getFullYear();
const MOST_COLUMNS = 4;

export function Footer(): ReactNode {
  const isChild = useChildId() !== undefined;
  const asksConsent = useAsksConsent();
  const { name, tagline, footer_menu, company, social_links, sends_mail, languages } =
    useSettings();
  const columns = { '--columns': Math.min(footer_menu.length || 1, MOST_COLUMNS) } as CSSProperties;
  return (
    <footer className={styles.footer}>
      <div className={styles.columns} style={columns}>
        <div className={styles.brand}>
          <Link to={homePath()} className={styles.home} aria-label={name}>
            <Logo sizePx={52} />
            <span>{name}</span>
          </Link>
          <p>{tagline}</p>
          <Row>
            {!isChild && sends_mail && (
              <Button onClick={() => openDialog('newsletter')}>{t('Get the newsletter')}</Button>
            )}
            {languages.length > 1 && (
              <Button tone="plain" onClick={() => openDialog('language')}>
                <Globe />
                {t('Language')}
              </Button>
            )}
          </Row>
          <div className={styles.social}>
            {social_links.map(({ network, url }) => (
              <a key={network} href={url} target="_blank" rel="noreferrer">
                {network}
              </a>
            ))}
          </div>
        </div>
        {footer_menu.map((column) => (
          <Links key={column.title} {...column} />
        ))}
      </div>
      <p className={styles.small}>
        <span>
          © {YEAR} {name}
        </span>
        {company && (
          <a href={company.url} target="_blank" rel="noreferrer">
            {company.name}
          </a>
        )}
        <Suspense>{asksConsent && <PrivacyChoices />}</Suspense>
      </p>
    </footer>
  );
}
