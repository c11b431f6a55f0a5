/** Focuses the topmost dialog, or `main` if none is open. The other candidates are inert, and ignore the call. */
export function focusActiveRegion() {
  for (const region of document.querySelectorAll<HTMLElement>('main, dialog[open]'))
    region.focus({ preventScroll: true });
}

/** Keeps the focus off `body` when the focused element is removed or disabled, or a click hits nothing focusable. */
export function installFocusFallback() {
  const restoreFocus = () => {
    if (document.activeElement?.matches('body, :disabled')) focusActiveRegion();
  };
  new MutationObserver(restoreFocus).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
  addEventListener('click', restoreFocus);
}
