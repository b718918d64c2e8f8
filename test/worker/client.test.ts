import { afterAll, expect, test, vi } from 'vitest';
import { ModelWorker } from '../../src-main/worker/client.ts';
import { inventedExamples, largestDifference, tinyEncoder, trainingRequest } from '../ml/support.ts';

const worker = new ModelWorker(() => 2 ** 30, 3);
afterAll(() => worker.close());

const curve = [];
const trained = await worker.train(trainingRequest(), { progress: ({ point }) => point && curve.push(point) });
const model = () => ({ key: crypto.randomUUID(), read: vi.fn(() => trained.file) });

test('training reports its curve as it goes', () => {
  expect(curve.length).toBeGreaterThan(1);
  expect(curve).toEqual(trained.card.curve);
});

test('a model crosses to the worker once, and an explanation agrees with its prediction', async () => {
  const source = model();
  const text = '👶 my son has #clubfoot';
  const probabilities = await worker.predict(source, [text]);
  const explanation = await worker.explain(source, text);
  expect(source.read).toHaveBeenCalledTimes(1);
  expect(explanation.probabilities[0]).toBeCloseTo(probabilities[0], 5);
  expect(explanation.tokens.reduce((sum, token) => sum + token.attention, 0)).toBeCloseTo(1, 4);
  expect(explanation.matches.map(({ list, start, end }) => [list, text.slice(start, end)]).sort()).toEqual([
    ['Conditions', 'clubfoot'],
    ['Family', 'son'],
  ]);
  for (const match of explanation.matches) expect(match.probabilitiesWithout).not.toEqual(explanation.probabilities);
});

test('the number of lanes changes neither the model nor its predictions', async () => {
  const alone = new ModelWorker(() => 0, 1);
  const request = trainingRequest({ encoder: tinyEncoder('roberta') });
  const [first, second] = [await alone.train(request), await worker.train(request)];
  expect(Buffer.from(first.file).equals(second.file)).toBe(true);

  const source = { key: 'lanes', read: () => first.file };
  const texts = inventedExamples(500, 2).map(({ text }) => text);
  expect(largestDifference(await alone.predict(source, texts), await worker.predict(source, texts))).toBeLessThan(1e-4);
  await alone.close();
});

test('a training can be cancelled, and the worker goes on', async () => {
  const stop = new AbortController();
  const training = worker.train(trainingRequest({ seed: 5 }), {
    signal: stop.signal,
    progress: ({ stage }) => stage.startsWith('Training') && stop.abort(),
  });
  await expect(training).rejects.toMatchObject({ code: 'cancelled' });
  expect(await worker.predict(model(), ['hello'])).toHaveLength(3);
});

test('a worker that dies fails its task with a clear sentence, and is replaced', async () => {
  const { thread } = worker.thread;
  const dying = thread.terminate();
  await expect(worker.predict(model(), ['hello'])).rejects.toThrow(/model engine stopped.*labels are safe/);
  await dying;
  expect(await worker.predict(model(), ['hello'])).toHaveLength(3);
});
