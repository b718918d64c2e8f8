import type { Preset } from '../../src-main/contract/training.ts';

export const PRESET_WORDS: Record<Preset, { title: string; description: string }> = {
  quick: { title: 'Quick', description: 'Learns from your labels alone. Works offline, and suits a first look.' },
  standard: {
    title: 'Standard',
    description: 'Builds on a model that already knows English, so it needs fewer labels. Right for most work.',
  },
  best: {
    title: 'Best',
    description: 'Builds on a larger model, and needs up to 7 GB of memory. For the final run of a study.',
  },
  paper: { title: 'Paper', description: 'The published system of Bagherzadeh and Bergler (2020), for replication.' },
};
