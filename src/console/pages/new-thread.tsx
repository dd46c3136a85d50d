import { type ReactNode, useRef, useState } from "react";
import { useLocation, useParams } from "wouter";
import type { NewMessage, Thread } from "../../client/index.ts";
import { excerpt } from "../format.ts";
import logo from "../logo.svg";
import { useAgents } from "../queries.ts";
import { useClient } from "../session.ts";
import { Composer } from "../thread/composer.tsx";

export function NewThreadPage(): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const [chosen, choose] = useState(useParams().agent);
  const { data: agents = [], isLoading } = useAgents();
  const [newest] = agents.toSorted((a, b) => (b.updated_at ?? "").localeCompare(a.updated_at ?? ""));
  const agent = chosen ?? newest?.name ?? "assistant";
  // If the first message is refused, the next try uses the same thread.
  const created = useRef<Thread>(undefined);

  async function send(message: NewMessage & { content: string }): Promise<void> {
    const fields = { agent, metadata: { title: excerpt(message.content) } };
    const { thread_id } = created.current ?? {};
    created.current = await (thread_id ? client.threads.update(thread_id, fields) : client.threads.create(fields));
    await client.messages.send(created.current.thread_id, message);
    navigate(`/threads/${created.current.thread_id}`);
  }
  return (
    <div className="centre">
      <title>New thread · deephost</title>
      <div className="column stack start">
        <img src={logo} alt="" />
        <h1>What should your agent do?</h1>
        <p className="muted">You see each step as it happens, and it asks before any call that you have gated.</p>
        {!isLoading && (
          <Composer draft="new-thread" placeholder="Plan a weekend in Lisbon." send={send}>
            <select aria-label="Agent" value={agent} onChange={({ target }) => choose(target.value)}>
              {[...new Set([...agents.map(({ name }) => name), agent])].map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </Composer>
        )}
      </div>
    </div>
  );
}
