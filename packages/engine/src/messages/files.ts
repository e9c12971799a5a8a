/** The engine's catalogues as Vite finds them, by their paths: `./es.po`. */
export const engineCatalogues = import.meta.glob<string>('./*.po', {
  query: '?raw',
  import: 'default',
});
