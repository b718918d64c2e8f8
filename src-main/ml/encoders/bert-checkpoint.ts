import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { NativeType, readOut, tensorFromBytes } from '../runtime.ts';
import { openSafetensors, type StoredTensor } from '../safetensors.ts';
import { sharedCopies } from '../shared-memory.ts';
import { valuesOf } from '../tensors/kernels.ts';
import { typeOfProduct } from '../tensors/operations.ts';
import { shareTensors, type SharedTensors, type TensorSource } from '../tensors/shared-tensors.ts';
import { sizeOf } from '../weights.ts';

export interface BertConfig {
  width: number;
  heads: number;
  layers: number;
  epsilon: number;
  firstPosition: number;
  pieceLimit: number;
}

const size = z.int().positive();
const configSchema = z.union([
  z
    .object({
      model_type: z.enum(['bert', 'roberta', 'xlm-roberta']),
      hidden_act: z.literal('gelu').default('gelu'),
      position_embedding_type: z.literal('absolute').default('absolute'),
      hidden_size: size,
      num_attention_heads: size,
      num_hidden_layers: size,
      max_position_embeddings: size,
      layer_norm_eps: z.number().default(1e-12),
      pad_token_id: z.int().default(1),
    })
    .transform((config): BertConfig => {
      // RoBERTa counts positions from one past its padding id.
      const firstPosition = config.model_type === 'bert' ? 0 : config.pad_token_id + 1;
      const {
        hidden_size: width,
        num_attention_heads: heads,
        num_hidden_layers: layers,
        layer_norm_eps: epsilon,
      } = config;
      return {
        width,
        heads,
        layers,
        epsilon,
        firstPosition,
        pieceLimit: config.max_position_embeddings - firstPosition,
      };
    }),
  z
    .object({
      model_type: z.literal('distilbert'),
      activation: z.literal('gelu'),
      dim: size,
      n_heads: size,
      n_layers: size,
      max_position_embeddings: size,
    })
    .transform(({ dim: width, n_heads: heads, n_layers: layers, max_position_embeddings: pieceLimit }): BertConfig => ({
      width,
      heads,
      layers,
      epsilon: 1e-12,
      firstPosition: 0,
      pieceLimit,
    })),
]);

function readBertConfig(folder: string): BertConfig {
  const config = configSchema.safeParse(JSON.parse(readFileSync(join(folder, 'config.json'), 'utf8')));
  if (!config.success) throw new Error('config.json does not describe a BERT, DistilBERT or RoBERTa model');
  return config.data;
}

/** Our name for each part of a block, then BERT's and DistilBERT's. */
const PARTS = {
  query: ['attention.self.query', 'attention.q_lin'],
  key: ['attention.self.key', 'attention.k_lin'],
  value: ['attention.self.value', 'attention.v_lin'],
  merge: ['attention.output.dense', 'attention.out_lin'],
  attentionNorm: ['attention.output.LayerNorm', 'sa_layer_norm'],
  expand: ['intermediate.dense', 'ffn.lin1'],
  contract: ['output.dense', 'ffn.lin2'],
  outputNorm: ['output.LayerNorm', 'output_layer_norm'],
};
const TYPES: Record<string, number> = { F32: NativeType.float32, F16: NativeType.float16, BF16: NativeType.bfloat16 };

const NUMBERS_AT_ONCE = 2 ** 16;

function* valuesIn(tensors: StoredTensor[]): Iterable<Float32Array> {
  for (const { dtype, shape, bytes } of tensors) {
    for (let start = 0; start < sizeOf(shape); start += NUMBERS_AT_ONCE) {
      const count = Math.min(NUMBERS_AT_ONCE, sizeOf(shape) - start);
      const piece = bytes(start, count);
      yield dtype === 'F32'
        ? new Float32Array(piece.buffer, piece.byteOffset, count)
        : readOut(() => valuesOf(tensorFromBytes(piece, [count], TYPES[dtype])));
    }
  }
}

/** The embeddings and the first `depth` blocks, under the names that `transformerBlock` reads. */
function weightSources(tensors: Record<string, StoredTensor>, depth: number): Record<string, TensorSource> {
  const plainName = (name: string): string =>
    name
      .replace(/^(bert|roberta|distilbert)\./, '')
      .replace(/^(encoder|transformer)\./, '')
      .replace(/gamma$/, 'weight')
      .replace(/beta$/, 'bias');
  const stored = new Map(Object.entries(tensors).map(([name, tensor]) => [plainName(name), tensor]));
  const find = (...names: string[]): StoredTensor => {
    const tensor = names.map((name) => stored.get(name)).find(Boolean);
    if (!tensor || !TYPES[tensor.dtype]) throw new Error(`model.safetensors lacks ${names[0]}`);
    return tensor;
  };
  const stacked = (parts: StoredTensor[]): TensorSource => ({
    shape: parts[0].shape.with(0, parts.length * parts[0].shape[0]),
    type: NativeType.float32,
    values: () => valuesIn(parts),
  });
  const embedding = (name: string): TensorSource => stacked([find(`embeddings.${name}`)]);

  const sources: Record<string, TensorSource> = {
    pieces: embedding('word_embeddings.weight'),
    positions: embedding('position_embeddings.weight'),
    'norm.weight': embedding('LayerNorm.weight'),
    'norm.bias': embedding('LayerNorm.bias'),
  };
  if (stored.has('embeddings.token_type_embeddings.weight'))
    sources.segments = embedding('token_type_embeddings.weight');
  for (let layer = 0; layer < depth; layer++) {
    for (const kind of ['weight', 'bias']) {
      for (const name of ['qkv', 'merge', 'attentionNorm', 'expand', 'contract', 'outputNorm'] as const) {
        const parts = name === 'qkv' ? [PARTS.query, PARTS.key, PARTS.value] : [PARTS[name]];
        const source = stacked(
          parts.map((names) => find(...names.map((theirs) => `layer.${layer}.${theirs}.${kind}`))),
        );
        sources[`encoder.${layer}.${name}.${kind}`] = { ...source, type: typeOfProduct(sizeOf(source.shape)) };
      }
    }
  }
  return sources;
}

export interface BertCheckpoint {
  kind: 'bert';
  config: BertConfig;
  /** The last layers are shaped by pretraining's own task and add nothing here, so only this many are read. */
  depth: number;
  tokenizer: Uint8Array;
  weights: SharedTensors;
}

export function readBertCheckpoint(folder: string): BertCheckpoint {
  const config = readBertConfig(folder);
  const depth = Math.max(1, config.layers - (config.layers >= 12 ? 4 : 1));
  const [tokenizer] = sharedCopies([new Uint8Array(readFileSync(join(folder, 'tokenizer.json')))]);
  const file = openSync(join(folder, 'model.safetensors'), 'r');
  // One buffer serves every read, since fresh memory costs more than the reading.
  let buffer = Buffer.alloc(0);
  try {
    const { tensors } = openSafetensors((start, length) => {
      if (buffer.length < length) buffer = Buffer.alloc(length);
      return buffer.subarray(0, readSync(file, buffer, 0, length, start));
    });
    return { kind: 'bert', config, depth, tokenizer, weights: shareTensors(weightSources(tensors, depth)) };
  } finally {
    closeSync(file);
  }
}
