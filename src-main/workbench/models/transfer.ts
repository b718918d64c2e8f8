import { GazelleError } from '../../contract/errors.ts';
import type { ModelSummary } from '../../contract/models.ts';
import { writeAtomically } from '../../formats/atomic-write.ts';
import { packBundle, readBundle, requireThresholds } from '../../formats/model-bundle.ts';
import { readCard } from '../../ml/model-file.ts';
import { write } from '../../store/busy.ts';
import { readClasses } from '../../store/classes.ts';
import { insertModel, keepModel, readModelFile, readSeen, requireModel } from '../../store/models/models.ts';
import type { Db } from '../../store/project-file.ts';
import type { Context } from '../context.ts';
import { byCode, summarize } from './summary.ts';
import { fileHash } from './training-set.ts';

export async function exportModel(
  { db, signal }: Context,
  id: number | undefined,
  path: string,
): Promise<ModelSummary> {
  const model = requireModel(db, id);
  const { name, at, thresholds } = model;
  const bundle = packBundle({ name, at, thresholds, seen: readSeen(db, model.id), file: readModelFile(db, model.id) });
  await writeAtomically(path, bundle, signal);
  await write(db, () => keepModel(db, model.id));
  return summarize(db, { ...model, kept: true });
}

/** It does not become the active model by itself. */
export async function importModel(db: Db, path: string): Promise<ModelSummary> {
  const bundle = await readBundle(path);
  const model = { ...bundle, card: readCard(bundle.file), hash: fileHash(bundle.file) };
  requireThresholds(path, model.thresholds, model.card.classes);
  const id = await write(db, () => {
    const classes = readClasses(db);
    const foreign = model.card.classes.find(({ code }) => !byCode(classes, code));
    if (foreign) {
      const message = `That model predicts "${foreign.name}", and this project has no class with its code, "${foreign.code}".`;
      throw new GazelleError('conflict', message);
    }
    return insertModel(db, { ...model, imported: true, kept: true });
  });
  return summarize(db, requireModel(db, id));
}
