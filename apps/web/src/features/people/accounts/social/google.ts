/** Google Identity Services, which insists on drawing its own button. */
import { loadScript } from '../../../../shared/device/scripts';

interface GoogleIdentity {
  initialize(options: {
    client_id: string;
    callback: (answer: { credential: string }) => void;
  }): void;
  renderButton(parent: HTMLElement, options: { width: number; text: string; shape: string }): void;
  disableAutoSelect(): void;
}

declare global {
  interface Window {
    google?: { accounts?: { id: GoogleIdentity } };
  }
}

interface GoogleButton {
  scriptUrl: string;
  clientId: string;
  parent: HTMLElement;
  onToken: (token: string) => void;
}

export async function drawGoogleButton({
  scriptUrl,
  clientId,
  parent,
  onToken,
}: GoogleButton): Promise<void> {
  await loadScript(scriptUrl);
  const identity = window.google?.accounts?.id;
  if (!identity) throw new Error('Google’s script was replaced by an empty one');
  identity.initialize({ client_id: clientId, callback: ({ credential }) => onToken(credential) });
  identity.renderButton(parent, {
    width: parent.clientWidth,
    text: 'continue_with',
    shape: 'pill',
  });
}

export function signOutOfGoogle(): void {
  window.google?.accounts?.id.disableAutoSelect();
}
