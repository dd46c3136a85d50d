// The one way to know what the key may do. What it may not do is not offered, and the page names the missing scope.
import type { ReactNode } from "react";
import type { Me, Scope } from "../client/index.ts";
import { Empty } from "./parts/feedback.tsx";
import { Page } from "./parts/page.tsx";
import { useSession } from "./session.ts";

/** Nothing for the admin key. */
export function useMe(): Me | undefined {
  const { who } = useSession();
  return who === "admin" ? undefined : who;
}

export const useIsAdmin = (): boolean => useSession().who === "admin";

/** A function that says whether the key has one of the scopes that it is given. The admin key only manages. */
export function useCan(): (...scopes: Scope[]) => boolean {
  const me = useMe();
  const held = useIsAdmin() ? ["manage"] : me?.scopes;
  return (...scopes) => scopes.some((scope) => held?.includes(scope));
}

export function Allowed({ scope, children }: { scope: Scope; children: ReactNode }): ReactNode {
  return useCan()(scope) && children;
}

/** Says that the key cannot do `what`, if it has none of `scopes`. */
export function Lacks({ scopes, what }: { scopes: Scope[]; what: string }): ReactNode {
  if (useCan()(...scopes)) return null;
  return (
    <small className="lacks">
      This key cannot {what}: it lacks the scope <code>{scopes.join(" or ")}</code>.
    </small>
  );
}

/** A page that needs one of `scopes`, or what the key lacks for it. */
export function Needs({ scopes, children }: { scopes: Scope[]; children?: ReactNode }): ReactNode {
  const me = useMe();
  const can = useCan();
  if (can(...scopes)) return children;
  return (
    <Page title="Not for this key">
      <Empty icon="lock" title={`This key lacks the scope ${scopes.join(" or ")}`}>
        <b>{me?.name}</b> has only {me?.scopes.join(" and ")}.{" "}
        {can("approve") && !can("read") && "To approve a call, a key must also be able to read it. "}
        Someone with the scope manage can make another key.
      </Empty>
    </Page>
  );
}
