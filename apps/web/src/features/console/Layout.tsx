import type { StaffMember } from '@playloft/contracts';
import { clsx } from 'clsx';
import { ExternalLink, LogOut, Menu, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import { IconButton } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Action } from './kit/actions';
import { undo } from './kit/api';
import { announceFailure, clearNews, useNews } from './kit/news';
import { consolePath } from './kit/paths';
import { SiteIcon } from './kit/SiteIcon';
import styles from './Layout.module.css';
import { useMenu } from './sections';
import { ChangePassword } from './staff/ChangePassword';
import { signOut } from './staff/entrance';
import { TwoStep } from './staff/TwoStep';

const GOOD_NEWS_MS = 6000;

/** Good news leaves by itself. A failure stays until it is dismissed. */
function News(): ReactNode {
  const latest = useNews((news) => news.latest);
  useEffect(() => {
    if (latest?.tone !== 'good') return undefined;
    const timer = setTimeout(clearNews, GOOD_NEWS_MS);
    // "Saved." is no longer true once she types again.
    addEventListener('input', clearNews);
    return () => {
      clearTimeout(timer);
      removeEventListener('input', clearNews);
    };
  }, [latest]);

  const dismiss = latest?.tone === 'bad' && (
    <IconButton label="Dismiss" onClick={clearNews}>
      <X />
    </IconButton>
  );
  const changeId = latest?.changeId;
  const takeBack = changeId && (
    <Action key={changeId} tone="text" run={() => undo(changeId)}>
      Undo
    </Action>
  );
  return (
    <div className={styles.news} aria-live="polite">
      {latest && (
        <Notice tone={latest.tone} action={dismiss || takeBack}>
          {latest.text}
        </Notice>
      )}
    </div>
  );
}

function Links({ onChoose }: { onChoose: () => void }): ReactNode {
  return useMenu().map(({ group, sections }) => (
    <ul key={group} aria-label={group}>
      {sections.map(({ path, title, icon: Icon }) => (
        <li key={path}>
          <NavLink to={path ? consolePath(path) : consolePath()} end={!path} onClick={onChoose}>
            <Icon size={19} /> {title}
          </NavLink>
        </li>
      ))}
    </ul>
  ));
}

export function Layout({
  member,
  children,
}: {
  member: StaffMember;
  children: ReactNode;
}): ReactNode {
  const main = useRef<HTMLElement>(null);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const { pathname } = useLocation();

  useEffect(() => {
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <div className={styles.console}>
      <header className={styles.side}>
        <div className={styles.brand}>
          <SiteIcon sizePx={36} /> <span>Console</span>
          <IconButton
            label="Menu"
            aria-expanded={isMenuOpen}
            onClick={() => setMenuOpen(!isMenuOpen)}
          >
            {isMenuOpen ? <X /> : <Menu />}
          </IconButton>
        </div>
        <nav className={clsx(styles.menu, isMenuOpen && styles.open)} aria-label="Console">
          <Links onChoose={() => setMenuOpen(false)} />
          <div className={styles.account}>
            <p title={member.email}>{member.email}</p>
            <a href="/" target="_blank">
              <ExternalLink size={19} /> Open the site
            </a>
            <ChangePassword />
            <TwoStep member={member} />
            <button type="button" onClick={() => void signOut().catch(announceFailure)}>
              <LogOut size={19} /> Sign out
            </button>
          </div>
        </nav>
      </header>
      <main ref={main} tabIndex={-1} className={styles.main}>
        {children}
      </main>
      <News />
    </div>
  );
}
