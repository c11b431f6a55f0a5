const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;
const LATE_TAP_MS = 700;

/** Makes `element` ignore the pointer for LATE_TAP_MS. For controls that replace others without any user input. */
export function ignoreLateTaps(element: HTMLElement) {
  element.style.pointerEvents = 'none';
  setTimeout(() => element.style.removeProperty('pointer-events'), LATE_TAP_MS);
}

/**
 * Makes a double tap on a `data-once` control, or a held-down Enter or Esc, count once.
 * The second tap is detected by its coordinates, because the first may have replaced the element there.
 */
export function installRepeatGuard() {
  let previous: { control: Element; click: MouseEvent } | undefined;

  const isRepeat = (click: MouseEvent, control: Element | null) => {
    if (!previous || click.timeStamp - previous.click.timeStamp > DOUBLE_TAP_MS) return false;
    const isPointer = click.detail > 0 && previous.click.detail > 0;
    if (!isPointer) return control === previous.control;
    return (
      Math.hypot(click.clientX - previous.click.clientX, click.clientY - previous.click.clientY) < DOUBLE_TAP_PIXELS
    );
  };

  const handleClick = (click: MouseEvent) => {
    const control = (click.target as Element).closest('[data-once]');
    if (isRepeat(click, control)) {
      click.preventDefault();
      click.stopPropagation();
    } else if (control) {
      previous = { control, click };
      control.toggleAttribute('data-debounced', true);
      setTimeout(() => control.removeAttribute('data-debounced'), DOUBLE_TAP_MS);
    } else previous = undefined;
  };

  addEventListener('click', handleClick, true);
  // A submit that follows an edit is no repeat, however fast it was typed.
  addEventListener('input', () => (previous = undefined), true);
  addEventListener(
    'keydown',
    (event) => event.repeat && ['Enter', 'Escape'].includes(event.key) && event.preventDefault(),
    true,
  );
}
