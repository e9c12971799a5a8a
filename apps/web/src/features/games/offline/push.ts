/** The service worker's part in web push: it shows a notice, and a tap opens its page. */

interface Waiting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Worker {
  registration: ServiceWorkerRegistration;
  clients: { openWindow(url: string): Promise<unknown> };
  addEventListener(
    type: 'push',
    listener: (event: Waiting & { data: { json(): Message } | null }) => void,
  ): void;
  addEventListener(
    type: 'notificationclick',
    listener: (event: Waiting & { notification: Notification }) => void,
  ): void;
}

type Message = Record<'title' | 'body' | 'link' | 'tag', string>;

declare const self: Worker;

export function showPushes(): void {
  self.addEventListener('push', (event) => {
    if (!event.data) return;
    const { title, body, link, tag } = event.data.json();
    event.waitUntil(
      self.registration.showNotification(title, {
        body,
        tag,
        data: link,
        icon: '/icons/icon-192.png',
      }),
    );
  });
  self.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(self.clients.openWindow(event.notification.data));
  });
}
