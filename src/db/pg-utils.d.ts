// What pg offers to custom query classes, such as its own pg-cursor.
declare module "pg/lib/utils.js" {
  /** A parameter as it goes on the wire. */
  export function prepareValue(value: unknown): string | Buffer | null;
}
