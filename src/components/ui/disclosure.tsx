import type { ReactNode } from 'react';
import { useEntryState } from './history-entry.ts';
interface Props {
  /** Unique within the page. Back restores the state under this name. */
  name: string;
  summary: ReactNode;
  isInitiallyOpen?: boolean;
  className?: string;
  children: ReactNode;
}

/** Renders `children` only while it is open, so that a closed section costs no queries and no layout. */
export function Disclosure({ name, summary, isInitiallyOpen = false, className, children }: Props) {
  const [isOpen, setOpen] = useEntryState(`disclosure.${name}`, () => isInitiallyOpen);
  return (
    <details open={isOpen} className={className} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="min-h-11 content-center font-semibold">{summary}</summary>
      {isOpen && <div className="flex flex-col gap-3 pt-1 pb-3">{children}</div>}
    </details>
  );
}
