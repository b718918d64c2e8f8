import type { Failure } from '../contract/errors.ts';
import type { Retention } from '../ml/cache.ts';

/** `key` names the file's content, so that the worker loads a model once and the file crosses over once. */
export interface ModelSource {
  key: string;
  read(): Uint8Array;
}

/** Without `file`, a task answers undefined if the worker does not hold that model. */
export interface ModelReference {
  key: string;
  file?: Uint8Array;
}

export interface Order {
  name: string;
  request: unknown;
  cache: { limit: number; retention: Retention };
}

export type ToWorker = ({ type: 'run'; id: number } & Order) | { type: 'cancel'; id: number };

export type FromWorker =
  | { type: 'update'; id: number; update: unknown }
  | { type: 'done'; id: number; result: unknown }
  | { type: 'failed'; id: number; failure: Failure };
