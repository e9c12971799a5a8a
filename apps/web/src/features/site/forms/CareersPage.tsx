import { type Opening, PAGES } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import { BriefcaseBusiness } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../messages';
import { Loaded } from '../../../shared/api/Loaded';
import { storedCampaign } from '../../../shared/device/campaign';
import { EmailField } from '../../../shared/forms/EmailField';
import { FixedPageFrame } from '../../../shared/page/FixedPageFrame';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { SelectField, TextArea, TextField } from '../../../ui/Field';
import { Card, Muted } from '../../../ui/layout';
import { Line, Lines } from '../../../ui/Lines';
import { useOpenings } from './openings';
import { useSend } from './useSend';

const GENERAL = 0;

function Application({ openings }: { openings: Opening[] }): ReactNode {
  const [jobId, setJobId] = useState(openings[0]?.job_id ?? GENERAL);
  const send = useSend('user/create_job_application');
  const form = useCheckedForm(calls['user/create_job_application'].request, (values) => {
    const campaign = storedCampaign();
    return send({
      ...values,
      job_id: jobId === GENERAL ? null : jobId,
      job_role: campaign?.role,
      ad_id: campaign?.id,
    });
  });

  return (
    <Form form={form} action={t('Send application')}>
      <SelectField
        label={t('Position')}
        value={jobId}
        onChange={(event) => setJobId(Number(event.target.value))}
      >
        {openings.map(({ job_id, job_name }) => (
          <option key={job_id} value={job_id}>
            {job_name}
          </option>
        ))}
        <option value={GENERAL}>{t('General application')}</option>
      </SelectField>
      <TextField label={t('Name')} autoComplete="name" {...form.field('name')} />
      <EmailField {...form.field('email_address')} />
      <TextField
        label={t('Mobile Number (optional)')}
        type="tel"
        autoComplete="tel"
        {...form.field('mobile_number')}
      />
      <TextField
        label={t('Link to your CV or portfolio (optional)')}
        inputMode="url"
        autoCapitalize="off"
        spellCheck={false}
        {...form.field('cv_url')}
      />
      <TextArea
        label={t('Message')}
        hint={t('What have you made, and what would you like to make?')}
        {...form.field('message')}
      />
    </Form>
  );
}

export function CareersPage(): ReactNode {
  return (
    <FixedPageFrame page={PAGES.careers} icon={BriefcaseBusiness} hue="peach">
      <Loaded query={useOpenings()}>
        {(openings) => (
          <>
            <Card title={t('Open positions')}>
              {openings.length === 0 ? (
                <Muted>{t('None just now. You are welcome to send a general application.')}</Muted>
              ) : (
                <Lines>
                  {openings.map(({ job_id, job_name, description }) => (
                    <Line key={job_id} title={job_name} detail={description} />
                  ))}
                </Lines>
              )}
            </Card>
            <Card title={t('Apply', { context: 'for a job' })}>
              <Application openings={openings} />
            </Card>
          </>
        )}
      </Loaded>
    </FixedPageFrame>
  );
}
