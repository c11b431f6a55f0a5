import { create } from 'zustand';
import { useAnnouncedValue } from './dialog.tsx';
const TOAST_DURATION_MS = 5000;

const useToast = create<{ text?: string }>(() => ({}));

/** Reports the side effect of an action whose own control has gone. */
export function showToast(text: string) {
  const toast = { text };
  useToast.setState(toast, true);
  setTimeout(() => useToast.getState() === toast && useToast.setState({}, true), TOAST_DURATION_MS);
}

export function Toast() {
  const text = useAnnouncedValue(useToast((toast) => toast.text));
  return (
    <aside aria-live="polite" className="pointer-events-none fixed inset-x-2 top-12 z-20 flex justify-center">
      {text && <p className="surface border-success px-4 py-2 text-sm font-semibold shadow-lg">{text}</p>}
    </aside>
  );
}
