/** Lets `choose` see, and replace, each address that a script gives to an element of one kind. */
export function onSource<Kind extends Element>(
  prototype: Kind,
  choose: (element: Kind, address: string) => string,
): void {
  const source = Object.getOwnPropertyDescriptor(prototype, 'src');
  Object.defineProperty(prototype, 'src', {
    ...source,
    set(this: Kind, address: unknown) {
      source?.set?.call(this, choose(this, String(address)));
    },
  });
  prototype.setAttribute = function (this: Kind, name, value: unknown) {
    const text = String(value);
    Element.prototype.setAttribute.call(this, name, name === 'src' ? choose(this, text) : text);
  };
}
