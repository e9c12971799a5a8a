export const BRAND_ROOT = '/brand';

const ENDINGS = {
  small: '-small.webp',
  large: '.webp',
  wide: '-wide.webp',
  png: '.png',
  social: '-social.jpg',
};
export type BrandPictureForm = keyof typeof ENDINGS;

/** Where an operator's own picture is served: for the header, for a page, for home's welcome, for mail, or cut to 1200x630 for sharing. */
export function brandPicturePath(picture: string, form: BrandPictureForm): string {
  return `${BRAND_ROOT}/${picture}${ENDINGS[form]}`;
}
