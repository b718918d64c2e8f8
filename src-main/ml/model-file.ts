import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import { classSchema } from '../contract/classes.ts';
import { GazelleError } from '../contract/errors.ts';
import { layerSwitchesSchema, PRESETS, type ModelCard } from '../contract/training.ts';
import { FEATURE_COUNT } from './linear/features.ts';
import type { LinearModel } from './linear/linear-model.ts';
import { packWeights, unpackWeights } from './safetensors.ts';
import type { Blend } from './training/blend.ts';
import { underPrefix, withPrefix, type Weights } from './weights.ts';

const FORMAT = 2;
const UNPACKED_LIMIT = 2 ** 31;

/** Everything needed to predict, but a pretrained encoder's own files. */
export interface StoredModel {
  card: ModelCard;
  /** Those of the card's lists that the model reads, in the order of the annotation matrix's rows. */
  usedLists: string[];
  /** One network for each held-out fold; their scores are averaged. */
  networks: Weights[];
  /** Heads, each with its adapters for the encoder. Their mean counts as much as that of the other networks. */
  tuned: Weights[];
  linear?: LinearModel;
  /** Tweets that it scores below the cutoff skip the encoder and the networks. */
  screen?: { model: LinearModel; cutoff: number };
  /** For tweets that the networks scored, and for the rest. */
  blends: { full: Blend; linearOnly: Blend };
}

const cardSchema: z.ZodType<ModelCard> = z.object({
  preset: z.enum(PRESETS),
  seed: z.number(),
  classes: z.array(classSchema).min(2),
  lists: z.array(z.object({ name: z.string(), terms: z.array(z.string()) })),
  layers: layerSwitchesSchema,
  encoder: z.object({ source: z.string(), hash: z.string() }).optional(),
  thresholds: z.array(z.number()),
  exampleCount: z.int(),
  curve: z.array(
    z.object({ epoch: z.number(), trainingLoss: z.number(), heldOutLoss: z.number(), heldOutF1: z.number() }),
  ),
});
const blendSchema = z.object({ network: z.number(), linear: z.number(), offsets: z.array(z.number()) });
const headerSchema = z.object({
  card: cardSchema,
  usedLists: z.array(z.string()),
  networkCount: z.int().min(1).max(100),
  tunedCount: z.int().min(0).max(100).default(0),
  cutoff: z.number().optional(),
  blends: z.object({ full: blendSchema, linearOnly: blendSchema }),
});

export function linearToWeights(prefix: string, model?: LinearModel): Weights {
  return Object.fromEntries(
    Object.entries(model ?? {}).map(([name, values]: [string, Float32Array]) => [
      prefix + name,
      { shape: [values.length], values },
    ]),
  );
}

export function linearFromWeights(prefix: string, weights: Weights): LinearModel | undefined {
  const { table, bias } = underPrefix(prefix, weights);
  if (!table) return undefined;
  const size = FEATURE_COUNT * (bias.values.length + 1);
  if (table.values.length === size) return { table: table.values, bias: bias.values };
  // Format 1 ends before the last blocks of features. They get no importance, so such a model predicts as it did.
  const whole = new Float32Array(new SharedArrayBuffer(4 * size));
  whole.set(table.values);
  return { table: whole, bias: bias.values };
}

export function networksToWeights(kind: 'network' | 'tuned', networks: Weights[]): Weights {
  return Object.assign({}, ...networks.map((network, index) => withPrefix(`${kind}.${index}.`, network))) as Weights;
}

export function networksFromWeights(kind: 'network' | 'tuned', weights: Weights, count: number): Weights[] {
  return Array.from({ length: count }, (_, index) => underPrefix(`${kind}.${index}.`, weights));
}

/** A gzipped safetensors file: data alone, with gzip's checksum over all of it. */
export function writeModel({ card, usedLists, networks, tuned, linear, screen, blends }: StoredModel): Uint8Array {
  const header: z.input<typeof headerSchema> = {
    card,
    usedLists,
    networkCount: networks.length,
    tunedCount: tuned.length,
    cutoff: screen?.cutoff,
    blends,
  };
  const weights = {
    ...networksToWeights('network', networks),
    ...networksToWeights('tuned', tuned),
    ...linearToWeights('linear.', linear),
    ...linearToWeights('screen.', screen?.model),
  };
  return gzipSync(packWeights(weights, { format: String(FORMAT), header: JSON.stringify(header) }), { level: 1 });
}

function opened<Result>(
  file: Uint8Array,
  read: (header: z.output<typeof headerSchema>, weights: () => Weights) => Result,
): Result {
  try {
    const { metadata, weights } = unpackWeights(gunzipSync(file, { maxOutputLength: UNPACKED_LIMIT }));
    if (Number(metadata.format) > FORMAT)
      throw new GazelleError(
        'unreadable-file',
        'This model was made by a newer release of Gazelle; update Gazelle to use it.',
      );
    return read(headerSchema.parse(JSON.parse(metadata.header)), weights);
  } catch (cause) {
    if (cause instanceof GazelleError) throw cause;
    throw new GazelleError('unreadable-file', 'This model is damaged, or is not a Gazelle model.', { cause });
  }
}

export function readCard(file: Uint8Array): ModelCard {
  return opened(file, (header) => header.card);
}

export function readModel(file: Uint8Array): StoredModel {
  return opened(file, ({ card, usedLists, networkCount, tunedCount, cutoff, blends }, unpack) => {
    const weights = unpack();
    return {
      card,
      usedLists,
      networks: networksFromWeights('network', weights, networkCount),
      tuned: networksFromWeights('tuned', weights, tunedCount),
      linear: linearFromWeights('linear.', weights),
      screen: cutoff === undefined ? undefined : { model: linearFromWeights('screen.', weights)!, cutoff },
      blends,
    };
  });
}
