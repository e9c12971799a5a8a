/** The settings that stand in for fields of the design. Where one is set, it wins. */
import { brandPicturePath, type BrandPictureForm, type Design } from '@playloft/contracts';
import type { Config } from '../config';

const SETTINGS = {
  name: 'SITE_NAME',
  logo: 'LOGO_URL',
  company_name: 'COMPANY_NAME',
  company_url: 'COMPANY_URL',
  facebook_url: 'FACEBOOK_URL',
  instagram_url: 'INSTAGRAM_URL',
  linkedin_url: 'LINKEDIN_URL',
  pinterest_url: 'PINTEREST_URL',
  twitter_url: 'TWITTER_URL',
  youtube_url: 'YOUTUBE_URL',
  ad_client: 'ADSENSE_CLIENT',
  footer_ad: 'ADSENSE_SLOT',
  has_consent_platform: 'CONSENT_SCRIPT_URL',
} as const satisfies Partial<Record<keyof Design, keyof Config>>;

export function fixedFields(config: Config): Record<string, { setting: string; value: string }> {
  return Object.fromEntries(
    Object.entries(SETTINGS).flatMap(([field, setting]) => {
      const value = config[setting];
      return value ? [[field, { setting, value }]] : [];
    }),
  );
}

export function withEnvironment(config: Config, design: Design): Design {
  const fixed = Object.entries(fixedFields(config)).map(([field, { value }]) => [field, value]);
  return {
    ...design,
    ...Object.fromEntries(fixed),
    // LOGO_URL is an address and no stored picture, so `logoUrlOf` reads it.
    logo: config.LOGO_URL ? '' : design.logo,
    has_consent_platform: design.has_consent_platform || config.CONSENT_SCRIPT_URL !== undefined,
  };
}

/** Undefined for the built-in logo. */
export function logoUrlOf(
  { LOGO_URL }: Config,
  { logo }: Design,
  form: BrandPictureForm,
): string | undefined {
  return LOGO_URL ?? (logo ? brandPicturePath(logo, form) : undefined);
}
