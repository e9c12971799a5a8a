import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePageTitle } from '../../../shared/page/title';
import { Muted, Row } from '../../../ui/layout';
import { consolePath } from './paths';
import styles from './ConsolePage.module.css';

interface ConsolePageProps {
  title: string;
  /** A line under the title. */
  about?: ReactNode;
  /** The list that this page belongs to. */
  parent?: { title: string; path: string };
  actions?: ReactNode;
  children: ReactNode;
}

export function ConsolePage({
  title,
  about,
  parent,
  actions,
  children,
}: ConsolePageProps): ReactNode {
  usePageTitle(`${title} | Console`);
  return (
    <div className={styles.screen}>
      <div className={styles.heading}>
        <div className={styles.words}>
          {parent && (
            <Link to={consolePath(parent.path)} className={styles.back}>
              <ChevronLeft size={18} /> {parent.title}
            </Link>
          )}
          <h1>{title}</h1>
          {about && <Muted>{about}</Muted>}
        </div>
        {actions && <Row>{actions}</Row>}
      </div>
      {children}
    </div>
  );
}
