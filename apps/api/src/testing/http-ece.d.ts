declare module 'http_ece' {
  export function decrypt(body: Buffer, terms: object): Buffer;
}
