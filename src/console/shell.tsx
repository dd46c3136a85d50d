import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Link, useLocation } from "wouter";
import logo from "./logo.svg";
import { Boundary } from "./parts/boundary.tsx";
import { Empty } from "./parts/feedback.tsx";
import { Icon, IconButton, type IconName } from "./parts/icon.tsx";
import { StatusDot } from "./parts/status.tsx";
import { ThreadTitle } from "./parts/thread-title.tsx";
import { POLL_MS, useWaiting } from "./queries.ts";
import { setSession, useClient } from "./session.ts";
import { ThemeButton } from "./theme.tsx";

const WORKSPACE = { Agents: "agent", Skills: "skill", Secrets: "lock", Keys: "key", Usage: "chart" } as const;

function NavLink({ href, icon, children }: { href: string; icon?: IconName; children: ReactNode }): ReactNode {
  const [path] = useLocation();
  const isCurrent = path === href || (href !== "/threads" && path.startsWith(`${href}/`));
  return (
    <Link href={href} className="nav-link" aria-current={isCurrent ? "page" : undefined}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}

function TenantLinks(): ReactNode {
  const client = useClient();
  const waiting = useWaiting().data;
  const recent = useQuery({
    queryKey: ["threads", "recent"],
    queryFn: () => client.threads.list({ limit: 20 }).page(),
    select: ({ data }) => data.filter((thread) => !thread.parent_thread_id),
    refetchInterval: POLL_MS,
  }).data;
  return (
    <>
      <NavLink href="/" icon="plus">
        New thread
      </NavLink>
      <NavLink href="/threads" icon="thread">
        Threads
      </NavLink>
      <NavLink href="/inbox" icon="inbox">
        Inbox{" "}
        {!!waiting?.data.length && (
          <b className="count">
            {waiting.data.length}
            {waiting.next_cursor && "+"}
          </b>
        )}
      </NavLink>
      <h2>Workspace</h2>
      {Object.entries(WORKSPACE).map(([name, icon]) => (
        <NavLink key={name} href={`/${name.toLowerCase()}`} icon={icon}>
          {name}
        </NavLink>
      ))}
      {!!recent?.length && <h2>Recent</h2>}
      {recent?.map((thread) => (
        <NavLink key={thread.thread_id} href={`/threads/${thread.thread_id}`}>
          <span className="clip">
            <ThreadTitle thread={thread} />
          </span>
          {thread.status !== "idle" && <StatusDot status={thread.status} />}
        </NavLink>
      ))}
    </>
  );
}

/** The frame of every page. At phone width its links fold into a menu. */
export function Shell({ isAdmin, children }: { isAdmin: boolean; children: ReactNode }): ReactNode {
  const [path] = useLocation();
  const [menuOpenAt, setMenuOpenAt] = useState<string>();
  const isOpen = menuOpenAt === path;
  const main = useRef<HTMLElement>(null);
  // As after a page load, the keyboard starts in the new page, unless that has taken the focus itself.
  useEffect(() => {
    if (path) setMenuOpenAt(undefined);
    if (!main.current?.contains(document.activeElement)) main.current?.focus();
  }, [path]);

  // A link to the page that is already open changes no path, and still closes the menu.
  useEffect(() => {
    if (!isOpen) return;
    const close = (): void => setMenuOpenAt(undefined);
    const closed = new AbortController();
    const { signal } = closed;
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal });
    addEventListener("click", ({ target }) => (target as Element).closest("a") && close(), { signal });
    return () => closed.abort();
  }, [isOpen]);

  function signOut(): void {
    history.replaceState(null, "", "#/");
    setSession({});
  }
  const broken = (
    <Empty icon="alert" title="This page could not be drawn">
      Reload it, or choose another from the menu.
    </Empty>
  );
  return (
    <div className="shell" data-menu={isOpen}>
      <button type="button" className="skip" onClick={() => main.current?.focus()}>
        Skip to the page
      </button>
      <header className="brand">
        <img src={logo} alt="" />
        <span className="grow">deephost</span>
        <IconButton
          icon={isOpen ? "close" : "menu"}
          label="Menu"
          aria-expanded={isOpen}
          onClick={() => setMenuOpenAt(isOpen ? undefined : path)}
        />
      </header>
      <nav aria-label="Pages">
        <div className="nav-links">
          {isAdmin ? (
            <NavLink href="/tenants" icon="tenant">
              Tenants
            </NavLink>
          ) : (
            <TenantLinks />
          )}
        </div>
        <div className="nav-foot">
          <a className="nav-link grow" href="docs" target="_blank" rel="noreferrer">
            API reference
          </a>
          <ThemeButton />
          <IconButton icon="leave" label="Sign out" onClick={signOut} />
        </div>
      </nav>
      <main ref={main} tabIndex={-1}>
        <Boundary key={path} fallback={broken}>
          {children}
        </Boundary>
      </main>
    </div>
  );
}
