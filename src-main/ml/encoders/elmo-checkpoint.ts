import { readFileSync } from 'node:fs';
import type { Dataset } from 'h5wasm/node';
import { z } from 'zod';
import { NativeType } from '../runtime.ts';
import { shareTensors, type SharedTensors, type TensorSource } from '../tensors/shared-tensors.ts';

const size = z.int().positive();
const optionsSchema = z.object({
  lstm: z.object({
    use_skip_connections: z.boolean(),
    projection_dim: size,
    cell_clip: z.number(),
    proj_clip: z.number(),
    dim: size,
    n_layers: size,
  }),
  char_cnn: z.object({
    activation: z.enum(['relu', 'tanh']),
    filters: z.array(z.tuple([size, size])),
    n_highway: z.int(),
    max_characters_per_token: size,
  }),
});
export type ElmoOptions = z.output<typeof optionsSchema>;

export function readElmoOptions(path: string): ElmoOptions {
  const options = optionsSchema.safeParse(JSON.parse(readFileSync(path, 'utf8')));
  if (!options.success) throw new Error('its options file does not describe an ELMo model');
  return options.data;
}

/** Every dataset of an HDF5 file, by its path. */
export async function readHdf5(path: string): Promise<SharedTensors> {
  const h5wasm = await import('h5wasm/node');
  await h5wasm.ready;
  const file = new h5wasm.File(path, 'r');
  try {
    const sources: Record<string, TensorSource> = {};
    for (const name of file.paths()) {
      const entry = file.get(name) as Dataset;
      if (entry.type !== 'Dataset') continue;
      const values = (): Float32Array[] => [new Float32Array(entry.value as Float32Array)];
      sources[name] = { shape: entry.shape!, type: NativeType.float32, values };
    }
    return shareTensors(sources);
  } finally {
    file.close();
  }
}

export interface ElmoCheckpoint {
  kind: 'elmo';
  options: ElmoOptions;
  weights: SharedTensors;
}

export async function readElmoCheckpoint(paths: { options: string; weights: string }): Promise<ElmoCheckpoint> {
  const [options, weights] = [readElmoOptions(paths.options), await readHdf5(paths.weights)];
  if (!weights.char_embed) throw new Error('its weights file holds no ELMo model');
  return { kind: 'elmo', options, weights };
}
