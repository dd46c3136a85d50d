import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, Redirect, Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { ConnectionError } from "../client/index.ts";
import { AgentPage, NewAgentPage } from "./agents/agent-page.tsx";
import { AgentsPage } from "./agents/agents-page.tsx";
import { InboxPage } from "./approvals/inbox-page.tsx";
import { KeysPage } from "./pages/keys.tsx";
import { NewThreadPage } from "./pages/new-thread.tsx";
import { SecretsPage } from "./pages/secrets.tsx";
import { SignInPage } from "./pages/sign-in.tsx";
import { SkillsPage } from "./pages/skills.tsx";
import { TenantPage } from "./pages/tenant.tsx";
import { TenantsPage } from "./pages/tenants.tsx";
import { ThreadsPage } from "./pages/threads.tsx";
import { UsagePage } from "./pages/usage.tsx";
import { Empty } from "./parts/feedback.tsx";
import { Page } from "./parts/page.tsx";
import { POLL_MS } from "./queries.ts";
import { ClientContext, clientFor, signOutIfRefused, useSession } from "./session.ts";
import { Shell } from "./shell.tsx";
import { ThreadPage } from "./thread/thread-page.tsx";

function createQueries(): QueryClient {
  const queries: QueryClient = new QueryClient({
    queryCache: new QueryCache({ onError: signOutIfRefused }),
    // Whatever was changed, what is on screen is read again.
    mutationCache: new MutationCache({ onError: signOutIfRefused, onSuccess: () => void queries.invalidateQueries() }),
    // The client does its own retries, and a server on this machine needs no network.
    defaultOptions: {
      queries: {
        retry: false,
        networkMode: "always",
        refetchInterval: ({ state }) => state.error instanceof ConnectionError && POLL_MS,
      },
      mutations: { networkMode: "always", gcTime: 0 },
    },
  });
  return queries;
}

function TenantRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={NewThreadPage} />
      <Route path="/new/:agent" component={NewThreadPage} />
      <Route path="/threads" component={ThreadsPage} />
      <Route path="/threads/:id">{({ id }) => <ThreadPage threadId={id} />}</Route>
      <Route path="/inbox" component={InboxPage} />
      <Route path="/agents" component={AgentsPage} />
      <Route path="/new-agent" component={NewAgentPage} />
      <Route path="/agents/:name">{({ name }) => <AgentPage name={name} />}</Route>
      <Route path="/skills" component={SkillsPage} />
      <Route path="/secrets" component={SecretsPage} />
      <Route path="/keys" component={KeysPage} />
      <Route path="/usage" component={UsagePage} />
      <Route>
        <Page title="Not found">
          <Empty icon="alert" title="There is no such page for this key">
            <Link href="/">Start a new thread</Link>
          </Empty>
        </Page>
      </Route>
    </Switch>
  );
}

function AdminRoutes(): ReactNode {
  return (
    <Switch>
      <Route path="/tenants" component={TenantsPage} />
      <Route path="/tenants/:id">{({ id }) => <TenantPage tenantId={id} />}</Route>
      <Redirect to="/tenants" replace />
    </Switch>
  );
}

function SignedIn({ credential, isAdmin }: { credential: string; isAdmin: boolean }): ReactNode {
  const [client] = useState(() => clientFor(credential));
  const [queries] = useState(createQueries);
  return (
    <ClientContext value={client}>
      <QueryClientProvider client={queries}>
        <Router hook={useHashLocation}>
          <Shell isAdmin={isAdmin}>{isAdmin ? <AdminRoutes /> : <TenantRoutes />}</Shell>
        </Router>
      </QueryClientProvider>
    </ClientContext>
  );
}

export function App(): ReactNode {
  const { key, role } = useSession();
  return key && role ? <SignedIn key={key} credential={key} isAdmin={role === "admin"} /> : <SignInPage />;
}
