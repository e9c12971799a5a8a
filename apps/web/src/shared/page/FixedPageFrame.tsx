import type { FixedPage } from '@playloft/contracts';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Badge, type Hue } from '../../ui/Badge';
import { Page, PageHeading } from '../../ui/layout';
import { usePageTitle } from './title';

interface FrameProps extends ComponentProps<typeof Page> {
  page: FixedPage;
  icon: LucideIcon;
  hue: Hue;
  /** Links to the pages beside this one. */
  nav?: ReactNode;
}

/** A page under the title and the description that the contracts give it. */
export function FixedPageFrame({
  page,
  icon,
  hue,
  nav,
  width = 'form',
  children,
}: FrameProps): ReactNode {
  usePageTitle(page.title);
  return (
    <Page width={width}>
      {nav}
      <PageHeading title={page.title} icon={<Badge icon={icon} hue={hue} sizePx={60} />}>
        {page.description}
      </PageHeading>
      {children}
    </Page>
  );
}
