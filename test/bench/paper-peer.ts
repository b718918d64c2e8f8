import { RELATIONS } from '../../src-main/syntax/labels.ts';
import { parse } from '../../src-main/syntax/parser.ts';
import { tokenize } from '../../src-main/text/tokenizer.ts';
import { peerCommand, scratchPath } from './support.ts';

/** The command that times one epoch of the paper's layers in PyTorch, over our parses of these rows. */
export function paperPeer(rows, width) {
  const blocks = rows.map(({ text }) => {
    const { heads, relations } = parse(tokenize(text));
    return Array.from(heads, (head, token) =>
      [token + 1, ...'_____', head + 1, RELATIONS[relations[token]]].join('\t'),
    ).join('\n');
  });
  return peerCommand('paper_torch.py', scratchPath('parses.conllu', blocks.join('\n\n')), width);
}
