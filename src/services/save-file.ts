export function saveFile(name: string, content: Blob | string) {
  const href = URL.createObjectURL(
    typeof content === 'string' ? new Blob([content], { type: 'application/json' }) : content,
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The download reads the object URL asynchronously, so revocation is delayed.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
