import { advertising } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { TextField } from '../../../ui/Field';
import { Card, Muted } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { AdsTxt } from '../feeds/AdsTxt';
import { EditorForm } from '../kit/EditorForm';
import { Checkbox, FieldRow } from '../kit/fields';
import { consolePath } from '../kit/paths';
import { type DesignFormProps, fixedHint, useDesignEditor } from './design';
import { DesignPage } from './DesignPage';

function AdsForm(props: DesignFormProps): ReactNode {
  const { design, fixed } = props.answer;
  const form = useDesignEditor('ads', advertising, props);
  const platform = fixed['has_consent_platform'];
  const lacksRow = design.home_ad && design.home_rows.every(({ kind }) => kind !== 'ad');
  return (
    <Card title="Google AdSense">
      {!design.allows_ads && (
        <Notice>
          No ads are shown, by the rules under <Link to={consolePath('audience')}>Audience</Link>.
        </Notice>
      )}
      {lacksRow && (
        <Notice>
          Home shows no ad until you add that row under{' '}
          <Link to={consolePath('home')}>Home page</Link>.
        </Notice>
      )}
      <EditorForm form={form} action="Save">
        <TextField
          label="Publisher id"
          placeholder="ca-pub-…"
          spellCheck={false}
          {...form.text('ad_client')}
        />
        <Muted>
          Make a display unit in AdSense for each place that should have an ad, and give its id.
        </Muted>
        <FieldRow>
          <TextField
            label="On home"
            inputMode="numeric"
            hint="Where its row stands."
            {...form.field('home_ad')}
          />
          <TextField
            label="On listings"
            inputMode="numeric"
            hint="Above the games."
            {...form.field('listing_ad')}
          />
          <TextField
            label="On a game’s page"
            inputMode="numeric"
            hint="Well away from the game."
            {...form.field('game_ad')}
          />
          <TextField
            label="Above the footer"
            inputMode="numeric"
            hint="On every page."
            {...form.text('footer_ad')}
          />
        </FieldRow>
        {platform ? (
          <Notice>The consent platform: {fixedHint(platform.setting)}</Notice>
        ) : (
          <Checkbox
            label="Ask through Google’s certified consent platform"
            {...form.field('has_consent_platform')}
          />
        )}
        <Muted>
          Google needs a certified platform in the EEA, the UK and Switzerland. Publish a message
          for it in AdSense, under Privacy &amp; messaging. Elsewhere the site’s own banner asks.
        </Muted>
      </EditorForm>
    </Card>
  );
}

export function Ads(): ReactNode {
  return (
    <DesignPage
      title="Ads"
      about="No ad loads before a visitor’s yes, and none on a child’s account."
    >
      {(answer) => (
        <>
          <AdsForm answer={answer} />
          <AdsTxt />
        </>
      )}
    </DesignPage>
  );
}
