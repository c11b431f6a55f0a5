const PATHS = {
  menu: 'M4.5 11.5h1v1h-1zM11.5 11.5h1v1h-1zM18.5 11.5h1v1h-1z',
  settings: 'M3 7h8m6 0h4M3 17h4m6 0h8M14 4a3 3 0 1 0 .01 0M10 14a3 3 0 1 0 .01 0',
  die: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M9 9v.01M15 15v.01M12 12v.01',
  trend: 'M3 17l6-6 4 4 8-8M15 7h6v6',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H4v2q0 3 3 4M17 6h3v2q0 3-3 4M12 15v5M8 20h8',
  people: 'M9 4a3.5 3.5 0 1 0 .01 0M2 20a7 6 0 0 1 14 0M17 7a2.5 2.5 0 1 0 .01 0M18 15q4 1 4 5',
  phones:
    'M4 3h5a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1M15 7h5a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1h-5a1 1 0 0 1-1-1V8a1 1 0 0 1 1-1',
  down: 'M6 9l6 6 6-6',
  close: 'M6 6l12 12M18 6L6 18',
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',

  minus: 'M6 12h12',
  plus: 'M6 12h12M12 6v12',
  erase: 'M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};

export const Icon = ({ name }: { name: keyof typeof PATHS }) => (
  <svg viewBox="0 0 24 24" aria-hidden className="icon">
    <path d={PATHS[name]} strokeLinecap="round" strokeLinejoin="round" />
  </svg>
);
