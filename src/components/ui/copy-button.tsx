import { t } from '@lingui/core/macro';
import { useState } from 'react';

export const CopyFallback = ({ text }: { text: string }) => (
  <label className="order-last grid w-full text-left text-sm">
    {t`The browser would not copy it. Here is the text:`}
    <textarea readOnly rows={4} className="field py-2" value={text} onFocus={({ target }) => target.select()} />
  </label>
);

/** Copies `text` to the clipboard, or shows it in a field if the browser refuses. */
export function CopyButton({ label, text }: { label: string; text: string }) {
  const [result, setResult] = useState<{ text: string; isCopied: boolean }>();
  const copyText = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setResult({ text, isCopied: true });
    } catch {
      setResult({ text, isCopied: false });
    }
  };
  return (
    <>
      <button type="button" className="button" onClick={() => void copyText()}>
        <span aria-live="polite">{result?.isCopied && result.text === text ? t`Copied` : label}</span>
      </button>
      {result?.isCopied === false && <CopyFallback text={text} />}
    </>
  );
}
