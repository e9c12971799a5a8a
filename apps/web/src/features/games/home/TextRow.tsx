import type { ShownRow } from '@playloft/contracts';
import type { ReactNode } from 'react';
import { Card } from '../../../ui/layout';
import { Markdown } from '../../../ui/Markdown';

export function TextRow({ title, markdown, dead_links }: ShownRow & { kind: 'text' }): ReactNode {
  return (
    <Card title={title}>
      <Markdown text={markdown} deadLinks={dead_links} />
    </Card>
  );
}
