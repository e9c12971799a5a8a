import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, StrictMode, Suspense } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { Measurement } from '../features/consent/Measurement';
import { queryClient } from '../shared/api/queries';
import { Splash } from '../ui/states';
import { Dialogs } from './Dialogs';
import { ErrorBoundary } from './ErrorBoundary';
import { SiteRoutes } from './routes';

export function App(): ReactNode {
  return (
    <StrictMode>
      <ErrorBoundary>
        <QueryClientProvider client={queryClient}>
          <BrowserRouter>
            <Suspense fallback={<Splash />}>
              <SiteRoutes />
              <Dialogs />
              <Measurement />
            </Suspense>
          </BrowserRouter>
        </QueryClientProvider>
      </ErrorBoundary>
    </StrictMode>
  );
}
