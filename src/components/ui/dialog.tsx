import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef, useId, useState, type ReactNode, type SyntheticEvent } from 'react';
import { create } from 'zustand';
import { Icon } from './icon.tsx';

/** A screen reader ignores a change that arrives together with its live region's return to the accessibility tree. */
const LIVE_REGION_DELAY_MS = 150;

const useOpenDialogCount = create(() => 0);

/** For a live region: follows `value`, except while a dialog is open and for LIVE_REGION_DELAY_MS afterwards. */
export function useAnnouncedValue<Value>(value: Value) {
  const isPageInert = useOpenDialogCount((count) => count > 0);
  const [announcedValue, setAnnouncedValue] = useState(value);
  if (!isPageInert && announcedValue !== value) setAnnouncedValue(value);
  return announcedValue;
}

/** Returns the function that closes `dialog`, which restores the focus only while it is still in the document. */
function showModal(dialog: HTMLDialogElement) {
  dialog.showModal();
  dialog.querySelector<HTMLElement>('[data-focus]')?.focus();
  useOpenDialogCount.setState((count) => count + 1);
  return () => {
    dialog.close();
    setTimeout(() => useOpenDialogCount.setState((count) => count - 1), LIVE_REGION_DELAY_MS);
  };
}

/** False for an event from the content or a nested dialog. The backdrop's events target the dialog itself. */
const isOwnEvent = ({ target, currentTarget }: SyntheticEvent) => target === currentTarget;

interface Props {
  title: ReactNode;
  onClose: () => void;
  children: ReactNode;
  /** For a dialog with a text field, which a phone's keyboard would otherwise cover. */
  isOnTop?: boolean;
}

export const CloseButton = ({ className = '', onClick }: { className?: string; onClick: () => void }) => (
  <button
    aria-label={t`Close`}
    className={`grid size-11 shrink-0 place-items-center rounded-xl -outline-offset-6 ${className}`}
    onClick={onClick}
  >
    <Icon name="close" />
  </button>
);

/** A modal dialog. Focuses its `data-focus` element, and restores the focus on close. */
export function Dialog({ title, onClose, children, isOnTop }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => showModal(ref.current!), []);
  const titleId = useId();
  // A drag from the content to the backdrop also ends in a click on the dialog.
  const isBackdropPressedRef = useRef(false);

  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Esc fires `cancel`.
    <dialog
      ref={ref}
      tabIndex={-1}
      aria-labelledby={titleId}
      className={`surface dialog wide:mb-auto ${isOnTop ? 'mt-2 wide:mt-20 wide:max-h-[calc(100dvh-5.5rem)]' : 'mb-2'}`}
      onCancel={(event) => {
        if (!isOwnEvent(event)) return;
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => (isBackdropPressedRef.current = isOwnEvent(event))}
      onClick={(event) => isBackdropPressedRef.current && isOwnEvent(event) && onClose()}
    >
      <div className="flex items-center justify-between py-1 pr-1 pl-4">
        <h2 id={titleId} className="heading min-w-0 truncate narrow:text-base narrow:whitespace-normal">
          {title}
        </h2>
        <CloseButton onClick={onClose} />
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it. */}
      <div tabIndex={0} className="overflow-auto overscroll-contain px-4 pt-1 pb-4 narrow:px-3 -outline-offset-3">
        {children}
      </div>
    </dialog>
  );
}
