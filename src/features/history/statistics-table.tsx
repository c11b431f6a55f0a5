import type { ReactNode } from 'react';

interface Props {
  /** The first header is for screen readers only. */
  headers: string[];
  /** The first cell of each row is its header. */
  rows: ReactNode[][];
}

export const StatisticsTable = ({ headers, rows }: Props) => (
  <table className="w-full text-right narrow:text-xs narrow:wrap-anywhere">
    <thead className="text-xs text-muted">
      <tr>
        {headers.map((header, columnIndex) => (
          <th key={header} scope="col" className={`font-normal ${columnIndex > 0 ? 'w-1/5 pl-2' : ''}`}>
            <span className={columnIndex > 0 ? '' : 'sr-only'}>{header}</span>
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(([header, ...cells], rowIndex) => (
        <tr key={rowIndex} className="border-t border-line *:py-1.5">
          <th scope="row" className="text-left font-normal">
            {header}
          </th>
          {cells.map((cell, columnIndex) => (
            // A cell that changes is replaced, since right-aligned text would otherwise shift.
            <td
              key={`${columnIndex} ${typeof cell === 'string' ? cell : ''}`}
              className={columnIndex === 0 ? 'font-bold' : ''}
            >
              {cell}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
