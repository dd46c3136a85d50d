import { type ReactNode, useEffect } from "react";
import logo from "../logo.svg";
import { Loading, Notice } from "../parts/feedback.tsx";
import { Field, textIn } from "../parts/form.tsx";
import { identify, setSession, useSession } from "../session.ts";

export function SignInPage(): ReactNode {
  const { key, reason } = useSession();
  useEffect(() => {
    if (!key) return;
    let isCurrent = true;
    identify(key).then(
      (who) => isCurrent && setSession({ key, who }),
      (error) => isCurrent && setSession({ reason: error.message }),
    );
    return () => {
      isCurrent = false;
    };
  }, [key]);
  return (
    <main className="centre">
      <title>Sign in · deephost</title>
      <form
        className="card stack sign-in"
        onSubmit={(event) => {
          event.preventDefault();
          setSession({ key: textIn(new FormData(event.currentTarget), "key") });
        }}
      >
        <img src={logo} alt="" />
        <h1>Sign in to deephost</h1>
        <p className="muted">
          Open the link that <code>npm start</code> printed, or paste a key. It is kept for this tab only.
        </p>
        <Field
          label="Key"
          name="key"
          type="password"
          required
          autoFocus
          placeholder="dh_…"
          hint="A tenant's API key, or the admin key to manage tenants."
        />
        {reason && <Notice tone="bad">{reason}</Notice>}
        {key ? (
          <Loading />
        ) : (
          <button type="submit" className="primary">
            Sign in
          </button>
        )}
      </form>
    </main>
  );
}
