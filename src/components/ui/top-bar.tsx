import { i18n } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { DiceDrawing } from '../dice/dice-drawing.tsx';
import { useIsWide } from './use-is-wide.ts';
import { Icon } from './icon.tsx';
import { Dialog } from './dialog.tsx';

/** Keyed by the page segment of the route. The last four are for reference, and recede. */
const PAGE_LABELS = {
  play: msg({ message: 'Play', context: 'page' }),
  new: msg`New game`,
  daily: msg({ message: 'Daily', context: 'page' }),
  practice: msg`Practice`,
  progress: msg({ message: 'Progress', context: 'page' }),
  advise: msg`Adviser`,
  history: msg`History`,
  rules: msg`Rules`,
  settings: msg`Settings`,
};

export type PageId = keyof typeof PAGE_LABELS;

interface NavigationProps {
  currentPageId?: PageId;
  className: string;
  /** The current page's link may cause no navigation, which would leave the menu open. */
  onSelectCurrent?: () => void;
}

const Navigation = ({ currentPageId, className, onSelectCurrent }: NavigationProps) => (
  <nav aria-label={t`Pages`} className={className}>
    {Object.entries(PAGE_LABELS).map(([pageId, label]) => (
      <a
        key={pageId}
        href={`#/${pageId}`}
        onClick={pageId === currentPageId ? onSelectCurrent : undefined}
        aria-current={pageId === currentPageId ? 'page' : undefined}
        className={`button wide:min-h-8 wide:rounded-full wide:px-2 wide:font-medium wide:xl:px-3 ${pageId === currentPageId ? 'selected' : 'wide:bg-transparent'}`}
      >
        {i18n._(label)}
      </a>
    ))}
  </nav>
);

export function TopBar({ currentPageId, children }: { currentPageId?: PageId; children?: ReactNode }) {
  const isWide = useIsWide();
  const [isMenuOpen, setMenuOpen] = useState(false);
  return (
    <header className="mt-[env(safe-area-inset-top)] flex h-11 shrink-0 items-center gap-1 pr-2 narrow:h-auto narrow:flex-wrap tablet:h-16 tablet:px-4 wide:h-14 wide:gap-4 wide:px-8">
      {isWide ? (
        <>
          <span className="flex items-center gap-2 text-xl font-bold">
            <DiceDrawing dice={[5]} className="size-6" />
            <span className="max-xl:sr-only">Keepers</span>
          </span>
          <Navigation
            currentPageId={currentPageId}
            className="mr-auto flex min-w-0 overflow-x-auto p-1 text-sm whitespace-nowrap *:nth-last-[-n+4]:not-aria-[current]:text-muted xl:*:nth-last-4:ml-6 xl:gap-0.5 xl:text-[0.9375rem]"
          />
        </>
      ) : (
        <button
          aria-label={t`Menu`}
          className="grid size-11 shrink-0 place-items-center rounded-xl"
          onClick={() => setMenuOpen(true)}
        >
          <Icon name="menu" />
        </button>
      )}
      {children}
      {isMenuOpen && !isWide && (
        <Dialog title="Keepers" isOnTop onClose={() => setMenuOpen(false)}>
          <Navigation
            currentPageId={currentPageId}
            onSelectCurrent={() => setMenuOpen(false)}
            className="grid grid-cols-2 gap-2 *:min-h-13 *:first:col-span-2 *:nth-last-[-n+4]:not-aria-[current]:bg-transparent *:nth-last-[-n+4]:min-h-11 *:nth-last-[-n+4]:font-normal"
          />
        </Dialog>
      )}
    </header>
  );
}
