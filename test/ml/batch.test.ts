import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { batchesByLength } from '../../src-main/ml/batch.ts';

const someLengths = fc.array(fc.integer({ min: 1, max: 40 }), { maxLength: 300, size: 'max' });

test('every item is in one batch, which is long enough for it and near the wanted size', () => {
  fc.assert(
    fc.property(someLengths, fc.integer({ min: 1, max: 500 }), fc.constantFrom(1, 4), (lengths, rowCount, step) => {
      const batches = batchesByLength(lengths, rowCount, step);
      expect(batches.flatMap(({ indices }) => [...new Set(indices)]).sort((a, b) => a - b)).toEqual([
        ...lengths.keys(),
      ]);
      for (const { indices, length } of batches) {
        expect(length - Math.max(...indices.map((index) => lengths[index]))).toBeOneOf([...Array(step).keys()]);
        expect((indices.length - 1) * length).toBeLessThan(rowCount);
      }
    }),
    { seed: 1 },
  );
});

test('endless input makes few shapes', async () => {
  const batches = (await fc.sample(someLengths, { seed: 2, numRuns: 2000 })).flatMap((each) =>
    batchesByLength(each, 1536, 4),
  );
  expect(new Set(batches.map(({ indices, length }) => `${indices.length} ${length}`)).size).toBeLessThan(150);
});
