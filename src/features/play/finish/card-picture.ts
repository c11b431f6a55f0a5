// Draws a finished card as a picture to share.
import { t } from '@lingui/core/macro';
import { getSeatName } from '../../../components/players.tsx';
import { getCategoryLabel } from '../../../components/rules/rule-names.ts';
import { listPlayers, type GameState } from '../../../engine/game/game-state.ts';
import { computeTotals, type Totals } from '../../../engine/rules/card.ts';
import { UPPER_CATEGORIES } from '../../../engine/rules/categories.ts';

const [WIDTH, MARGIN, HEADER_HEIGHT, ROW_HEIGHT] = [900, 40, 170, 48];
const COLORS = {
  table: '#123a34',
  paper: '#fbf7ee',
  band: '#f0e9d6',
  ink: '#1c2a28',
  amber: '#ffc04d',
  mist: '#b9d3cc',
};

/** A label, and a value for each of the players in order. */
function listRows(state: GameState) {
  const { rules } = state;
  const sheets = listPlayers(state).map((player) => state.sheets[player]!);
  const totals = sheets.map((sheet) => computeTotals(rules, sheet));
  const createSumRow = (label: string, key: keyof Totals) => ({
    label,
    values: totals.map((sums) => sums[key]),
    isSum: true,
  });
  const categoryRows = rules.categories.map(({ id }) => ({
    label: getCategoryLabel(id),
    values: sheets.map(({ card }) => card[id] ?? '–'),
    isSum: false,
  }));
  return [
    { label: '', values: listPlayers(state).map((player) => getSeatName(state.seats[player]!)), isSum: true },
    ...categoryRows.toSpliced(UPPER_CATEGORIES.length, 0, ...(rules.bonus ? [createSumRow(t`Bonus`, 'bonus')] : [])),
    ...(totals.some(({ extra }) => extra > 0) ? [createSumRow(t`Joker extras`, 'extra')] : []),
    createSumRow(t`Total`, 'total'),
  ];
}

export function drawCard(canvas: HTMLCanvasElement, state: GameState, heading: string, caption: string) {
  const rows = listRows(state);
  const cardWidth = WIDTH - 2 * MARGIN;
  [canvas.width, canvas.height] = [WIDTH, HEADER_HEIGHT + rows.length * ROW_HEIGHT + MARGIN];
  const context = canvas.getContext('2d')!;
  const fillRectangle = (color: string, ...bounds: [number, number, number, number]) => {
    context.fillStyle = color;
    context.fillRect(...bounds);
  };
  const drawText = (
    text: string,
    font: string,
    color: string,
    textAlign: CanvasTextAlign,
    ...position: [x: number, y: number, maxWidth: number]
  ) => {
    Object.assign(context, {
      font: `${font} system-ui, sans-serif`,
      fillStyle: color,
      textAlign,
      textBaseline: 'middle',
    });
    context.fillText(text, ...position);
  };
  fillRectangle(COLORS.table, 0, 0, WIDTH, canvas.height);
  drawText(heading, '800 60px', COLORS.amber, 'center', WIDTH / 2, 68, cardWidth);
  drawText(caption, '28px', COLORS.mist, 'center', WIDTH / 2, 128, cardWidth);
  context.roundRect(MARGIN, HEADER_HEIGHT, cardWidth, rows.length * ROW_HEIGHT, 24);
  context.clip();
  const labelWidth = Math.max(270, cardWidth - 190 * state.seats.length);
  const columnWidth = (cardWidth - labelWidth) / state.seats.length;
  for (const [rowIndex, { label, values, isSum }] of rows.entries()) {
    const top = HEADER_HEIGHT + rowIndex * ROW_HEIGHT;
    const [middle, font] = [top + ROW_HEIGHT / 2, isSum ? '700 30px' : '28px'];
    fillRectangle(COLORS.band, MARGIN, top, cardWidth, ROW_HEIGHT);
    if (!isSum) fillRectangle(COLORS.paper, MARGIN, top, cardWidth, ROW_HEIGHT - 2);
    drawText(label, font, COLORS.ink, 'left', MARGIN + 24, middle, labelWidth - 32);
    for (const [index, value] of values.entries())
      drawText(
        String(value),
        font,
        COLORS.ink,
        'center',
        MARGIN + labelWidth + (index + 0.5) * columnWidth,
        middle,
        columnWidth - 8,
      );
  }
}
