import { i18n } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { hasPreviousEntry } from './history-entry.ts';
import { Icon } from './icon.tsx';

const TABS = [
  { id: 'home', link: '#/', icon: 'die', label: msg({ message: 'Play', context: 'page' }) },
  { id: 'improve', link: '#/progress', icon: 'trend', label: msg`Improve` },
  { id: 'games', link: '#/history', icon: 'trophy', label: msg`My games` },
] as const;

export type TabId = (typeof TABS)[number]['id'];

/** The three destinations: along the bottom edge, or inside the top bar of a wide screen. */
export const Tabs = ({ currentTabId }: { currentTabId?: TabId }) => (
  <nav aria-label={t`Pages`} className="tabs">
    {TABS.map(({ id, link, icon, label }) => (
      <a key={id} href={link} aria-current={id === currentTabId ? 'page' : undefined}>
        <Icon name={icon} />
        {i18n._(label)}
      </a>
    ))}
  </nav>
);

export const TopBar = ({ children }: { children: ReactNode }) => (
  <header className="mx-auto mt-[env(safe-area-inset-top)] flex min-h-11 w-full max-w-6xl shrink-0 items-center gap-1 narrow:flex-wrap tablet:min-h-16 tablet:px-4 wide:min-h-14 wide:gap-3 wide:px-5">
    {children}
  </header>
);

/** Returns to the previous page, or to Play if the visit began here. */
export const BackLink = () => (
  <a
    href="#/"
    aria-label={t`Back`}
    className="icon-button"
    onClick={(event) => {
      if (!hasPreviousEntry()) return;
      event.preventDefault();
      history.back();
    }}
  >
    <Icon name="back" />
  </a>
);

export const SettingsLink = () => (
  <a href="#/settings" aria-label={t`Settings`} className="icon-button">
    <Icon name="settings" />
  </a>
);
