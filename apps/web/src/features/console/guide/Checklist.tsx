import type { LaunchCheck } from '@playloft/contracts';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../../../shared/api/Loaded';
import { ButtonLink } from '../../../ui/Button';
import { Card, Muted, Row } from '../../../ui/layout';
import { consolePath } from '../kit/paths';
import { useStaffQuery } from '../kit/queries';
import styles from './guide.module.css';

function Check({ title, done, advice, section }: LaunchCheck): ReactNode {
  return (
    <li data-done={done}>
      {done ? <CircleCheck aria-label="Done" /> : <Circle aria-label="To do" />}
      <div>
        <strong>{section ? <Link to={consolePath(section)}>{title}</Link> : title}</strong>
        {!done && <Muted>{advice}</Muted>}
      </div>
    </li>
  );
}

export function Checklist(): ReactNode {
  const query = useStaffQuery('admin/get_checklist', {});
  return (
    <Loaded query={query}>
      {({ checks }) => (
        <>
          <Card title={`${checks.filter(({ done }) => done).length} of ${checks.length} done`}>
            <ul className={styles.checks} aria-label="Checklist">
              {checks.map((check) => (
                <Check key={check.title} {...check} />
              ))}
            </ul>
          </Card>
          <Card title="Make more of it yours">
            <Row>
              <ButtonLink to={consolePath('home')}>Arrange home</ButtonLink>
              <ButtonLink tone="plain" to={consolePath('games')}>
                Choose the games
              </ButtonLink>
              <ButtonLink tone="plain" to={consolePath('articles')}>
                Write your pages
              </ButtonLink>
            </Row>
          </Card>
        </>
      )}
    </Loaded>
  );
}
