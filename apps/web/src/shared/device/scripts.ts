const loading = new Map<string, Promise<void>>();

/** Loads another party's script once. It rejects when an ad blocker or the network stops it. */
export function loadScript(source: string): Promise<void> {
  const loaded =
    loading.get(source) ??
    new Promise<void>((resolve, reject) => {
      const script = document.createElement('script');
      script.src = source;
      script.addEventListener('load', () => resolve());
      script.addEventListener('error', () => {
        loading.delete(source);
        reject(new Error(`${source} did not load`));
      });
      document.head.append(script);
    });
  loading.set(source, loaded);
  return loaded;
}
