import { ROUTES } from '@playloft/contracts';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, StrictMode, Suspense } from 'react';
import { BrowserRouter, useMatch } from 'react-router-dom';
import { queryClient } from '../shared/api/queries';
import { PREFIX } from '../shared/device/language';
import { Splash } from '../ui/states';
import { Measurement, useAsksConsent } from './consent';
import { Dialogs } from './Dialogs';
import { ErrorBoundary } from './ErrorBoundary';
import { SiteRoutes } from './routes';
import { Console } from './screens';

function MeasurementIfAny(): ReactNode {
  const isEmbedded = useMatch(ROUTES.embed.pattern);
  return <Suspense>{useAsksConsent() && !isEmbedded && <Measurement />}</Suspense>;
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
          <BrowserRouter basename={PREFIX}>
            <Suspense fallback={<Splash />}>
              <SiteOrConsole />
            </Suspense>
          </BrowserRouter>
        </QueryClientProvider>
      </ErrorBoundary>
    </StrictMode>
  );
}
