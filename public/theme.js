// Blocks rendering, so that the first paint has the stored theme.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage['keepers.settings']).theme ?? 'system';
} catch {
  // No readable settings: the system's theme applies.
}
