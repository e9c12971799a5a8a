import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { ButtonLink } from '../../ui/Button';
import { Empty } from '../../ui/states';
import { consolePath } from './kit/paths';
import { ConsolePage } from './kit/ConsolePage';
import { useIsAdmin } from './kit/session';
import { useMenu } from './sections';

function NoSuchScreen(): ReactNode {
  const home = <ButtonLink to={consolePath()}>Go to the dashboard</ButtonLink>;
  return (
    <ConsolePage title="Page not found">
      <Empty title="There is nothing here for your role" action={home} />
    </ConsolePage>
  );
}

export function ConsoleRoutes(): ReactNode {
  const sections = useMenu().flatMap((group) => group.sections);
  const isAdmin = useIsAdmin();
  return (
    <Routes>
      {sections.flatMap(({ path: root, screens, adminScreens }) =>
        Object.entries({ ...screens, ...adminScreens }).map(([rest, screen]) => {
          const isOpen = isAdmin || rest in screens;
          const path = consolePath(...[root, rest].filter(Boolean));
          return <Route key={path} path={path} Component={isOpen ? screen : NoSuchScreen} />;
        }),
      )}
      <Route path="*" Component={NoSuchScreen} />
    </Routes>
  );
}
