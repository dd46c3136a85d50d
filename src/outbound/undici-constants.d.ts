declare module "undici/lib/web/fetch/constants.js" {
  /** The ports that the Fetch standard blocks, as they belong to protocols such as SMTP. */
  export const badPortsSet: Set<string>;
}
