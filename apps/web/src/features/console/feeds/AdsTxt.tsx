import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { Loaded } from '../../../shared/api/Loaded';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { TextArea } from '../../../ui/Field';
import { Card } from '../../../ui/layout';
import { change } from '../kit/api';
import { useStaffQuery } from '../kit/queries';

function AdsTxtForm({ text }: { text: string }): ReactNode {
  const form = useCheckedForm(
    calls['admin/set_ads_txt'].request,
    (values) => change('admin/set_ads_txt', values, 'ads.txt is saved.'),
    { text },
  );
  return (
    <Form form={form} action="Save ads.txt">
      <TextArea
        label="Lines for ads.txt"
        hint="Paste the lines that your distributors ask for. The site serves them at /ads.txt."
        placeholder="example.com, 12345, DIRECT"
        spellCheck={false}
        {...form.field('text')}
      />
    </Form>
  );
}

export function AdsTxt(): ReactNode {
  const query = useStaffQuery('admin/get_ads_txt', {});
  return (
    <Card title="ads.txt">
      <Loaded query={query}>{({ text }) => <AdsTxtForm text={text} />}</Loaded>
    </Card>
  );
}
