import { type ComponentProps, type MouseEvent, type ReactNode, useEffect, useState } from "react";

const SETTLE_MS = 500;

/** What the mouse was over when it last moved. A page that shifts under a resting mouse does not change this. */
let aimedAt: EventTarget | null = null;
addEventListener("pointermove", ({ target }) => (aimedAt = target), { capture: true, passive: true });

/**
 * A button for what cannot be undone. It takes no click that was meant for something else: none just after it has
 * appeared, no second half of a double click, and no first click after it has slid under a resting mouse.
 */
export function SteadyButton({ onClick, children, ...button }: ComponentProps<"button">): ReactNode {
  const [isNew, setNew] = useState(true);
  const [hasSlid, setSlid] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setNew(false), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  function click(event: MouseEvent<HTMLButtonElement>): void {
    // The keyboard's clicks have no count, and go where the focus is.
    if (event.detail > 1 || (event.detail === 1 && isNew)) return;
    const isMouse = event.detail === 1 && (event.nativeEvent as PointerEvent).pointerType === "mouse";
    const isAimed = !isMouse || event.currentTarget.contains(aimedAt as Node | null);
    aimedAt = event.currentTarget;
    setSlid(!isAimed);
    if (isAimed) onClick?.(event);
  }
  return (
    <button
      type="button"
      {...button}
      aria-disabled={isNew}
      data-hint={hasSlid ? "This moved under the pointer. Check it, and click again." : undefined}
      onClick={click}
      onBlur={() => setSlid(false)}
    >
      {children}
    </button>
  );
}
