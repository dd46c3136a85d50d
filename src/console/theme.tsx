import { type ReactNode, useState } from "react";
import { IconButton } from "./parts/icon.tsx";

const THEMES = ["system", "light", "dark"] as const;
type Theme = (typeof THEMES)[number];

const savedTheme = (): Theme => THEMES.find((theme) => theme === localStorage.getItem("deephost.theme")) ?? "system";

export function applyTheme(): void {
  document.documentElement.dataset.theme = savedTheme();
}

export function ThemeButton(): ReactNode {
  const [theme, setTheme] = useState(savedTheme);
  const next = THEMES[THEMES.indexOf(theme) + 1] ?? "system";
  function change(): void {
    localStorage.setItem("deephost.theme", next);
    applyTheme();
    setTheme(next);
  }
  return <IconButton icon={theme} label={`Theme: ${theme}. Change to ${next}`} onClick={change} />;
}
