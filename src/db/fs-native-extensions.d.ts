// Version 1.6 has types of its own, but crashes Node 20 as it loads.
declare module "fs-native-extensions" {
  /** Takes an exclusive lock on the open file, or returns false if another holds one. */
  export function tryLock(fd: number): boolean;
}
