import { gzipSync } from 'node:zlib';
import { Matrix } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { getRules } from '../../src/engine/rules/rules.ts';
import { ExactTable, solveBlock } from '../../src/engine/solver/solve.ts';
import { PackedTable } from '../../src/engine/solver/packed-table.ts';
import { countBits, getStateSpace } from '../../src/engine/solver/state-space.ts';
import { decodeLayer, encodeLayer, normalizeFactor } from '../../src/engine/solver/table-format.ts';
import { findFactor, projectOntoFactor, sampleIndices } from './factorize.ts';
import { packLayer } from './pack.ts';

test('sampleIndices returns evenly spaced indices, and at most `length` of them', () => {
  expect(sampleIndices(4, 16)).toEqual([2, 6, 10, 14]);
  expect(sampleIndices(9, 3)).toEqual([0, 1, 2]);
});

describe('a matrix of rank 2', () => {
  const matrix = new Matrix(
    Array.from({ length: 30 }, (_, row) =>
      Array.from({ length: 20 }, (_, column) => row * column + 40 * Math.sin(row) * Math.cos(column)),
    ),
  );

  test('is reconstructed from two columns within the error', () => {
    const factor = findFactor(matrix, 10, 0.05);
    expect(factor.rank).toBe(2);
    const coefficients = Matrix.from1DArray(20, 2, projectOntoFactor(Float64Array.from(matrix.to1DArray()), factor));
    const residual = Matrix.from1DArray(30, 2, normalizeFactor(factor)).mmul(coefficients.transpose()).sub(matrix);
    expect(residual.norm() / Math.sqrt(30)).toBeLessThan(0.06);
  });

  test('is truncated to maxRank', () => {
    expect(findFactor(matrix, 1, 0.05).rank).toBe(1);
  });
});

describe.each(['standard', 'finnish'])('a packed layer of the %s edition', (edition) => {
  // Two lower categories keep the solve short.
  const maxi = getRules('maxi', { edition });
  const rules = { ...maxi, categories: [...maxi.categories.slice(0, 6), ...maxi.categories.slice(-2)] };
  const states = getStateSpace(rules);
  const exactTable = new ExactTable(states);
  const layer = 1;
  const values = new Float32Array(exactTable.getLayerLength(layer));
  exactTable.attachLayer(layer, values);
  exactTable.attachLayer(layer + 1, new Float32Array(exactTable.getLayerLength(layer + 1)));
  for (const lower of [...states.layers[layer + 1], ...states.layers[layer]]) solveBlock(exactTable, lower);

  test.each([0.03, 0.3])('survives encoding, with an RMS error near the budget %d', async (errorBudget) => {
    const packedLayer = packLayer(exactTable, layer, values, errorBudget);
    const decodedLayer = await decodeLayer(rules, layer, gzipSync(encodeLayer(rules, layer, packedLayer)));
    expect(decodedLayer).toEqual(packedLayer);

    const packedTable = new PackedTable(states);
    packedTable.addLayer(layer, decodedLayer);
    let squaredError = 0;
    for (const lower of states.layers[layer]) {
      for (const [upper, { filledMask }] of states.upper.states.entries()) {
        for (let saved = 0; saved < states.countSavedThrowStates(layer + countBits(filledMask)); saved++) {
          squaredError +=
            (packedTable.getBlock(lower).getValue(upper, saved) - exactTable.getBlock(lower).getValue(upper, saved)) **
            2;
        }
      }
    }
    // Four independent errors add in quadrature. The lower bound detects precision that wastes bytes.
    const rmsError = Math.sqrt(squaredError / values.length);
    expect(rmsError).toBeLessThan(2 * errorBudget);
    expect(rmsError).toBeGreaterThan(errorBudget / 2);
  });
});
