/** Every page under /purchase. They load together, and only there. */
import { type FixedPage, lastSegment, STORE_PAGES } from '@playloft/contracts';
import type { ComponentType, ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { LoginRequired } from '../../shared/session/LoginRequired';
import { useChildId } from '../../shared/account/profile';
import { useUserId } from '../../shared/session/session';
import { useSettings } from '../../shared/page/settings';
import { CartPage } from './CartPage';
import { CataloguePage } from './CataloguePage';
import { DownloadsPage } from './DownloadsPage';
import { ProcessingPage } from './ProcessingPage';
import { ProductPage } from './ProductPage';

export function StoreRoutes({ notFound }: { notFound: ReactNode }): ReactNode {
  const isVisitor = useUserId() === undefined;
  const isChild = useChildId() !== undefined;
  const isOpen = useSettings().flags.store;
  if (isChild) return notFound;

  function personal({ path, title }: FixedPage, Screen: ComponentType): ReactNode {
    const element = isVisitor ? <LoginRequired title={title} /> : <Screen />;
    return <Route path={lastSegment(path)} element={element} />;
  }

  return (
    <Routes>
      {isOpen && (
        <>
          <Route path={lastSegment(STORE_PAGES.catalogue.path)} element={<CataloguePage />} />
          {personal(STORE_PAGES.cart, CartPage)}
          <Route path=":name" element={<ProductPage notFound={notFound} />} />
        </>
      )}
      {personal(STORE_PAGES.processing, ProcessingPage)}
      {personal(STORE_PAGES.downloads, DownloadsPage)}
      <Route path="*" element={notFound} />
    </Routes>
  );
}
