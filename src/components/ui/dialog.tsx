import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef, useDeferredValue, useId, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Icon } from './icon.tsx';
import { useKeyDown } from './use-key-down.ts';

const TABBABLE_SELECTOR = ':is(a[href], button, input, select, textarea, summary, [tabindex="0"]):not(:disabled)';

function trapFocus(event: KeyboardEvent, dialog: HTMLDialogElement) {
  const elements = [...dialog.querySelectorAll<HTMLElement>(TABBABLE_SELECTOR)].filter(
    (element) => element.offsetParent,
  );
  if (event.shiftKey) elements.reverse();
  const { activeElement } = document;
  if (activeElement !== elements.at(-1) && activeElement !== dialog && dialog.contains(activeElement)) return;
  event.preventDefault();
  elements[0]?.focus();
}

/**
 * Opens the dialog at the returned ref, focuses its `data-focus` element, handles Esc and Tab, and restores the focus on
 * unmount. It avoids `showModal()`, which restyles the whole page on opening and again on closing.
 */
export function useDialog(onClose: () => void) {
  const ref = useRef<HTMLDialogElement>(null);
  // On `document`, so that the dialog gets each key before the page's listeners on `window`.
  useKeyDown((event) => {
    const isTopmost = [...document.querySelectorAll('dialog[open]')].at(-1) === ref.current;
    if (!isTopmost || event.defaultPrevented || event.isComposing) return;
    if (event.key === 'Tab') trapFocus(event, ref.current!);
    if (event.key !== 'Escape') return;
    event.preventDefault();
    if (!event.repeat) onClose();
  }, document);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    const opener = document.activeElement as HTMLElement | null;
    dialog.show();
    dialog.querySelector<HTMLElement>('[data-focus]')?.focus();
    return () => {
      dialog.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  return ref;
}

interface Props {
  title: ReactNode;
  onClose: () => void;
  children: ReactNode;
  /** For a sheet with a text field, which a phone's keyboard would otherwise cover. */
  isOnTop?: boolean;
  /** Paints the backdrop first, and renders `children` in a transition. They cannot contain `data-focus`. */
  isDeferred?: boolean;
}

let portalContainer: Element | undefined;
/** React listens on a portal's container, so with `document.body` it would handle every event of the page twice. */
const getPortalContainer = () => (portalContainer ??= document.body.appendChild(document.createElement('div')));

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
export function Dialog({ title, onClose, children, isOnTop, isDeferred }: Props) {
  const ref = useDialog(onClose);
  const titleId = useId();
  const isReady = useDeferredValue(true, !isDeferred);

  return createPortal(
    <div className="relative z-50">
      <div aria-hidden className="fixed inset-0 touch-none bg-black/55" onClick={onClose} />
      <dialog
        ref={ref}
        aria-modal
        aria-labelledby={titleId}
        className={`surface dialog fixed m-auto max-w-none flex-col open:flex wide:mb-auto ${isOnTop ? 'mt-2 wide:mt-20' : 'mb-2'} ${isReady ? '' : 'opacity-0'}`}
      >
        <div className="flex items-center justify-between py-1 pr-1 pl-4">
          <h2 id={titleId} className="heading min-w-0 truncate narrow:text-base narrow:whitespace-normal">
            {title}
          </h2>
          <CloseButton onClick={onClose} />
        </div>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it. */}
        <div tabIndex={0} className="overflow-auto overscroll-contain px-4 pt-1 pb-4 narrow:px-3 -outline-offset-3">
          {isReady && children}
        </div>
      </dialog>
    </div>,
    getPortalContainer(),
  );
}
