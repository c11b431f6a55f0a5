/** A ref callback for content that replaces the focused control. It leaves the focus in an open dialog. */
export function focusOnMount(element: HTMLElement | null) {
  if (!document.querySelector('dialog[open]')) element?.focus({ preventScroll: true });
}
