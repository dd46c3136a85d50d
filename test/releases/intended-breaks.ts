type Check = "routes" | "exports" | "names";

/**
 * The breaks that were made on purpose, by the release that they break and the check that finds them. Each is the
 * check's message, or its end where one change shows in several places. Each needs a row in CHANGELOG.md.
 */
export const INTENDED_BREAKS: Record<string, Partial<Record<Check, string[]>>> = {
  "0.1.0": {
    routes: [
      ...["interrupt_before", "interrupt_after", "webhook", "after_seconds"].map(
        (key) => `.${key}: can no longer be any value`,
      ),
      "PUT /secrets/{name} takes.body.application/json.allowed_hosts: default changed from null to none",
      "limits.storage_bytes: default changed from 1073741824 to 10737418240",
    ],
    exports: [],
  },
};

/** The breaks that are not listed, and the entries that no break ends with. */
export function findSurprises(found: string[], intended: string[] = []): string[] {
  return [
    ...found.filter((text) => !intended.some((entry) => text.endsWith(entry))),
    ...intended
      .filter((entry) => !found.some((text) => text.endsWith(entry)))
      .map((entry) => `listed as intended, but does not occur: ${entry}`),
  ];
}
