export * from './chromium';
export * from './contact-sheet';
export * from './driver';
