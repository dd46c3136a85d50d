import type { InfiniteData, QueryKey, UseInfiniteQueryOptions, UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Listing, Page } from "../../client/index.ts";

type Cursor = string | null;

/** Options for `useInfiniteQuery`, whose data is then the items of all pages read so far. */
export function paged<T>(
  queryKey: QueryKey,
  listing: Listing<T>,
): UseInfiniteQueryOptions<Page<T>, Error, T[], QueryKey, Cursor> {
  return {
    queryKey,
    queryFn: ({ pageParam }) => listing.page(pageParam),
    initialPageParam: null,
    getNextPageParam: ({ next_cursor }) => next_cursor,
    select: ({ pages }: InfiniteData<Page<T>, Cursor>) => pages.flatMap(({ data }) => data),
  };
}

export function More({ query }: { query: UseInfiniteQueryResult }): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <button type="button" className="more" aria-busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
      Show more
    </button>
  );
}
