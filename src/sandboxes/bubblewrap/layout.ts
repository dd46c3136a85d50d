import { existsSync, readdirSync, realpathSync } from "node:fs";

/** In the machine's own mount namespace, /tmp is its disk. */
export const DISK = "/tmp";

/** All that a sandbox sees of the host, read-only. */
const PROGRAM_FOLDERS = ["bin", "sbin", "lib", "lib64", "libexec", "include", "share"].flatMap((name) => [
  `/usr/${name}`,
  `/usr/local/${name}`,
]);
const SYSTEM_FILES = ["alternatives", "ld.so.cache"];

export const PATH = "/usr/local/bin:/usr/bin:/usr/sbin";
const VARIABLES = {
  PATH,
  HOME: "/run/home",
  TMPDIR: "/run/tmp",
  LANG: "C.UTF-8",
  PYTHONDONTWRITEBYTECODE: "1",
};

function loaderLinks(folder: string): [string, string][] {
  const names = existsSync(`/usr${folder}`) ? readdirSync(`/usr${folder}`) : [];
  return names
    .filter((name) => /^ld-|-linux-/.test(name))
    .map((name) => [`/usr${folder}/${name}`, `${folder}/${name}`]);
}

/** What programs need outside /usr, as target and link. Single links leave /bin, /etc and /lib to the tree. */
export function systemLinks(): [string, string][] {
  return [
    ...["sh", "bash"].map((name): [string, string] => [`/usr/bin/${name}`, `/bin/${name}`]),
    ...SYSTEM_FILES.map((name): [string, string] => [`/usr/etc/${name}`, `/etc/${name}`]),
    ...loaderLinks("/lib"),
    ...loaderLinks("/lib64"),
  ];
}

/** The arguments of bwrap for all but the root. Those of `hidden` that lie among the programs are covered. */
export function isolation(hidden: string[]): string[] {
  const covered = hidden
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .filter((path) => PROGRAM_FOLDERS.some((folder) => path.startsWith(`${folder}/`)))
    .filter((path, index, all) => all.indexOf(path) === index && !all.some((other) => path.startsWith(`${other}/`)));
  return [
    ["--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--die-with-parent"],
    ["--uid", "1000", "--gid", "1000", "--hostname", "sandbox", "--clearenv"],
    Object.entries(VARIABLES).flatMap((variable) => ["--setenv", ...variable]),
    ["--tmpfs", "/usr"],
    PROGRAM_FOLDERS.flatMap((folder) => ["--ro-bind-try", folder, folder]),
    SYSTEM_FILES.flatMap((name) => ["--ro-bind-try", `/etc/${name}`, `/usr/etc/${name}`]),
    covered.flatMap((folder) => ["--tmpfs", folder, "--remount-ro", folder]),
    ["--proc", "/proc", "--dev", "/dev", "--bind", `${DISK}/shm`, "/dev/shm", "--bind", `${DISK}/run`, "/run"],
    // bwrap's own tmpfs mounts have no size limit.
    ["--remount-ro", "/usr", "--remount-ro", "/dev"],
  ].flat();
}
