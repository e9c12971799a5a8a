import { type FixedPage, LISTING_TITLES, listingPath, PAGES } from '@playloft/contracts';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { useSettings } from '../../../shared/page/settings';
import { TextField } from '../../../ui/Field';

/** An address, with the site's own pages to choose from as she types. */
export function LinkField(props: ComponentProps<typeof TextField>): ReactNode {
  const id = useId();
  const { own_pages, own_listings, flags } = useSettings();
  const pages: FixedPage[] = [
    { path: '/', title: 'Home' },
    ...own_pages.map((slug) => ({ path: `/${slug}`, title: 'Your page' })),
    ...own_listings.map(({ slug, title }) => ({ path: listingPath(slug), title })),
    ...Object.entries(LISTING_TITLES).map(([slug, title]) => ({ path: listingPath(slug), title })),
    ...Object.values<FixedPage>(PAGES).filter(
      ({ description, flag }) => description && (!flag || flags[flag]),
    ),
  ];
  return (
    <>
      <TextField
        list={id}
        autoCapitalize="off"
        spellCheck={false}
        hint="A path on this site, such as /about, or an https address."
        {...props}
      />
      <datalist id={id}>
        {pages.map(({ path, title }) => (
          <option key={path} value={path}>
            {title}
          </option>
        ))}
      </datalist>
    </>
  );
}
