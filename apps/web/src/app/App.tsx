import { ROUTES } from '@playloft/contracts';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, StrictMode, Suspense } from 'react';
import { BrowserRouter, useMatch } from 'react-router-dom';
import { queryClient } from '../shared/api/queries';
import { lazyPart } from '../shared/device/chunks';
import { useSettings } from '../shared/page/settings';
import { Splash } from '../ui/states';
import { Dialogs } from './Dialogs';
import { ErrorBoundary } from './ErrorBoundary';
import { SiteRoutes } from './routes';
import { Console } from './screens';

const Measurement = lazyPart('Measurement', () => import('../features/people/consent/Measurement'));

/** A site that measures nothing and shows no ads has nothing to ask, and loads no code for it. */
function MeasurementIfAny(): ReactNode {
  const { adsense, analytics_id, tracking } = useSettings();
  return <Suspense>{(adsense || analytics_id || tracking) && <Measurement />}</Suspense>;
}

/** The console has none of the site around it, and is never measured. */
function SiteOrConsole(): ReactNode {
  if (useMatch(ROUTES.console.pattern)) return <Console />;
  return (
    <>
      <SiteRoutes />
      <Dialogs />
      <MeasurementIfAny />
    </>
  );
}

export function App(): ReactNode {
  return (
    <StrictMode>
      <ErrorBoundary>
        <QueryClientProvider client={queryClient}>
          <BrowserRouter>
            <Suspense fallback={<Splash />}>
              <SiteOrConsole />
            </Suspense>
          </BrowserRouter>
        </QueryClientProvider>
      </ErrorBoundary>
    </StrictMode>
  );
}
