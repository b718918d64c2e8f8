import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { parseDate } from '../../src-main/formats/dates.ts';
import { labelResolver } from '../../src-main/formats/label-values.ts';
import { readTweets, type TweetOptions } from '../../src-main/formats/read-tweets.ts';
import { shippedPath } from '../../src-main/locations.ts';
import { scratchFile, scratchFolder } from '../support/scratch.ts';

async function read(name: string, content: string | Uint8Array, options?: TweetOptions) {
  return (await Array.fromAsync(readTweets(scratchFile(name, content), options))).flat();
}
const texts = async (...file: Parameters<typeof read>) => (await read(...file)).map((row) => row.text);
const lines = (...values: unknown[]) => values.map((value) => JSON.stringify(value)).join('\n');

const TEXT = 'My daughter’s café day';
const CSV = `id,text\n1,${TEXT}\n2,second\n`;

describe('delimited text', () => {
  test.each<[string, string | Uint8Array]>([
    ['CR line ends', CSV.replaceAll('\n', '\r')],
    ['doubled CRs', CSV.replaceAll('\n', '\r\r\n')],
    ['bars', CSV.replaceAll(',', '|')],
    ['a sep= line', `sep=;\n${CSV.replaceAll(',', ';')}`],
    ['a title that is a column name', `Tweets\n\n${CSV}`],
    ['spaces after commas', `id, text\n1, "${TEXT}"\n2, second`],
    ['two files joined', `id,text\n1,${TEXT}\nid,text\n2,second`],
    ['no header', `1,${TEXT}\n2,second`],
    ['gzip', gzipSync(CSV)],
    ['Windows-1252', iconv.encode(CSV, 'windows-1252')],
    ['UTF-8 with a mark', `\uFEFF${CSV}`],
    ['Mac Roman', iconv.encode(CSV, 'macroman')],
    ['UTF-32', iconv.encode(CSV, 'utf-32')],
    ['little-endian UTF-16 without a mark', iconv.encode(CSV, 'utf-16le')],
    ['UTF-16 without a mark', iconv.encode(CSV, 'utf-16be')],
  ])('reads %s like a clean file', async (_, content) => {
    expect(await read('a.csv', content)).toMatchObject([
      { id: '1', text: TEXT },
      { id: '2', text: 'second' },
    ]);
  });

  test.each(['utf8', 'windows-1252'])('finds %s when the first accent comes late', async (encoding) => {
    const content = iconv.encode(`id,text\n${'1,plain words here\n'.repeat(10_000)}2,${TEXT}`, encoding);
    expect((await texts('a.csv', content)).at(-1)).toBe(TEXT);
  });

  test.each([
    ['a.tsv', 'id\ttext\n1\t"opens\n2\tcloses"\n', ['"opens', 'closes"']],
    ['a.csv', 'id,text\n1000001,"opens\n1000002,closes"\n', ['"opens', 'closes"']],
    ['a.csv', 'id,text\n1,"We raised\n2,000 dollars"\n', ['We raised\n2,000 dollars']],
    ['a.csv', 'id,text\n1,"Perfect" said the nurse\n', ['"Perfect" said the nurse']],
    ['a.csv', 'id,text\n1,"he said \\"hi\\", twice"\n', ['he said "hi", twice']],
    ['a.csv', 'id,text,label\n1,tired, happy, home,1\n', ['tired, happy, home']],
    ['a.csv', 'text\none, two\n"three\nfour"\nPost, please\n', ['one, two', 'three\nfour', 'Post, please']],
    ['a.csv', 'tired, but happy\nhome, at last\n', ['tired, but happy', 'home, at last']],
    ['a.txt', '\nBMI is up\n', ['BMI is up']],
    ['a.txt', '"one", two\n\ntext\nthree; four\n', ['"one", two', 'text', 'three; four']],
    ['a.csv', 'id,text,referenced_tweets.retweeted.id\n1,a\\nb,\n', ['a\nb']],
    ['a.csv', 'id,thread_id,body,author_id\n1,1,a\\nb,7\n', ['a\\nb']],
  ])('%s: %j', async (name, content, expected) => {
    expect(await texts(name, content)).toEqual(expected);
  });

  test('0 or FALSE in the retweet column makes no retweet', async () => {
    const rows = await read('a.csv', 'text,retweet_id\na,0\nb,FALSE\nc,-1\nd,0.0\ne,70\n');
    expect(rows.map((row) => row.retweetOf)).toEqual([undefined, undefined, undefined, undefined, '70']);
  });

  test('a list of ids is no list of texts', async () => {
    expect(await read('ids.txt', '1234567890123456789\n')).toMatchObject([
      { id: '1234567890123456789', text: undefined },
    ]);
  });

  test('keeps extra and stray cells, and undoes what protects an id', async () => {
    const [row] = await read('a.tsv', 'id\ttext\t__proto__\tpredicted\n="007"\thi\tx\t2\tstray\n');
    expect(row).toMatchObject({ id: '007', label: undefined, remarks: [{ kind: 'stray-cells' }] });
    expect(JSON.stringify(row.extra)).toBe('{"__proto__":"x","predicted":"2","column 5":"stray"}');
  });

  test('takes chosen columns, and names those on offer for one that is missing', async () => {
    const content = 'Nr,Beitrag\n1,hallo\n';
    expect(await read('a.csv', content, { columns: { text: 'beitrag', id: 'Nr' } })).toMatchObject([
      { id: '1', text: 'hallo' },
    ]);
    await expect(read('a.csv', content, { columns: { text: 'x' } })).rejects.toThrow('no column "x", only Nr, Beitrag');
  });
});

describe('JSON', () => {
  const full = 'the whole text';
  test.each([
    [
      'a version 1.1 retweet',
      {
        id_str: '2',
        text: 'RT @a: the…',
        user: { id_str: '7' },
        retweeted_status: { id_str: '1', extended_tweet: { full_text: full } },
      },
    ],
    [
      'a version 2 stream',
      {
        data: { id: '2', text: 'RT @a: the…', author_id: '7', referenced_tweets: [{ type: 'retweeted', id: '1' }] },
        includes: { tweets: [{ id: '1', text: 'the', note_tweet: { text: full } }] },
      },
    ],
    [
      'flattened twarc2',
      { id: '2', text: 'RT @a: the…', author_id: '7', referenced_tweets: [{ type: 'retweeted', id: '1', text: full }] },
    ],
    [
      'Zeeschuimer',
      {
        source_platform: 'x',
        data: {
          rest_id: '2',
          legacy: {
            full_text: 'RT @a: the…',
            user_id_str: '7',
            retweeted_status_result: { result: { rest_id: '1', legacy: { full_text: full } } },
          },
        },
      },
    ],
  ])('%s has its original’s text and its own author', async (_, tweet) => {
    expect(await read('a.jsonl', lines(tweet))).toMatchObject([
      { id: '2', author: '7', retweetOf: '1', text: `RT @a: ${full}` },
    ]);
  });

  test.each([
    ['an envelope', JSON.stringify({ tweets: [{ text: 'a' }, { text: 'b' }] }, null, 2)],
    [
      'indented objects in a row',
      `${JSON.stringify({ text: 'a' }, null, 2)}\n${JSON.stringify({ text: 'b' }, null, 2)}`,
    ],
    ['strings', '["a", "b"]'],
    ['pandas columns', '{"text":{"0":"a","1":"b"},"n":{"0":1,"1":2}}'],
    ['NaN and a last comma', '{"text":"a","n":NaN}\n{"text":"b",}'],
    ['an empty page', lines({ data: [{ text: 'a' }] }, { meta: { result_count: 0 } }, { data: { text: 'b' } })],
  ])('reads %s', async (_, content) => {
    expect(await texts('a.json', content)).toEqual(['a', 'b']);
  });

  test('a line that is cut short costs only itself, and a cut array is refused', async () => {
    const rows = await read('a.jsonl', '{"text":"a"}\n{"text":"cut\n{"text":"c"}');
    expect(rows).toMatchObject([
      { text: 'a' },
      { line: 2, problem: expect.stringContaining('Not valid JSON') },
      { text: 'c' },
    ]);
    await expect(read('a.json', '[{"text":"a"},\n{"text":"cut')).rejects.toThrow('cut short or broken from line 2');
  });

  test('Label Studio keeps each person’s label, and no cancelled one', async () => {
    const by = (completed_by: number, choice: string, was_cancelled = false) => ({
      completed_by,
      was_cancelled,
      result: [{ value: { choices: [choice] } }],
    });
    const [row] = await read(
      'a.json',
      lines([{ data: { text: 'a' }, annotations: [by(1, 'x'), by(2, 'y'), by(3, 'z', true)] }]),
    );
    expect(row.label).toBeUndefined();
    expect(row.namedLabels).toEqual([
      { annotator: 'Label Studio user 1', value: 'x' },
      { annotator: 'Label Studio user 2', value: 'y' },
    ]);
  });
});

function workbook(sheets: string[], strings = ''): Uint8Array {
  const each = (write: (number: number) => string) => sheets.map((_, index) => write(index + 1)).join('');
  const parts = {
    'xl/workbook.xml': `<workbook>${each((n) => `<sheet name="S${n}" r:id="r${n}"/>`)}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Target="s${n}.xml"/>`)}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(sheets.map((rows, index) => [`xl/s${index + 1}.xml`, `<sheetData>${rows}</sheetData>`])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
const inline = (...cells: string[]) =>
  `<row>${cells.map((cell) => `<c t="inlineStr"><is><t>${cell}</t></is></c>`).join('')}</row>`;

test('a workbook gives digits, dates and rich text from the sheet that holds tweets', async () => {
  const row =
    '<row r="5"><c r="A5"><v>1234567890123456789</v></c><c r="C5" t="s"><v>0</v></c><c r="D5" s="1"><f>A1</f><v>44975.5</v></c></row>';
  const strings = '<si><r><t>a_x000B_</t></r><r><t> &amp;\r\nb</t></r><rPh><t>hint</t></rPh></si>';
  const file = workbook([inline('Read me'), inline('id', 'label', 'text', 'seen') + row], strings);
  const expected = [
    { line: 5, id: '1234567890123456789', text: 'a\v &\nb', extra: { seen: '2023-02-18T12:00:00.000Z' } },
  ];
  expect(await read('a.xlsx', file)).toMatchObject(expected);
  expect(await read('a.xlsx.gz', gzipSync(file))).toMatchObject(expected);
  await expect(read('a.xlsx', file, { sheet: 'X' })).rejects.toThrow('only S1, S2');
});

describe('what cannot be read says why', () => {
  const bomb = () => Buffer.concat(Array(120).fill(gzipSync(Buffer.alloc(1_000_000, `${'a'.repeat(9999)}\n`))));
  const oversold = () => {
    const file = Buffer.from(workbook([inline('text')]));
    file.writeUInt32LE(2e9, file.lastIndexOf('PK\x01\x02') + 24);
    return file;
  };
  test.each<[string, () => string | Uint8Array, string]>([
    ['a.csv', () => '', 'it is empty'],
    ['a.csv', () => `id,text\n1,${'x'.repeat(1_100_000)}\n`, 'row at line 2 of a.csv is past the limit of 1,000,000'],
    ['a.csv', () => `id,text\n${'x,'.repeat(3000)}`, 'limit of 2,000 columns'],
    ['a.json', () => `{"text":${'['.repeat(100_000)}`, 'limit of 100 levels'],
    ['a.json', () => `{"text":"${'x'.repeat(17_000_000)}`, 'limit of 16,000,000'],
    ['a.txt.gz', bomb, 'unpacks to more than 200 times'],
    ['a.xlsx', oversold, 'unpacks to more than 200 times'],
    ['a.csv.gz', () => gzipSync(CSV).subarray(0, 30), 'cut short'],
    ['a.xlsx', () => workbook([inline('text')]).subarray(0, 200), 'damaged or cut short'],
    ['a.zip', () => zipSync({ 'a.csv': strToU8(CSV) }), 'unpack it first'],
    ['a.xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'save it as plain xlsx'],
    ['a.png', () => readFileSync(shippedPath('resources', 'icon.png')), 'not a text file'],
    ['a.txt', () => 'BMI is up\n', 'begin it with an empty line'],
    ['a.gazelle', () => 'anything', 'it is a Gazelle project'],
  ])('%s: %$', async (name, content, cause) => {
    await expect(read(name, content())).rejects.toThrow(cause);
  });

  test('a folder', async () => {
    await expect(readTweets(scratchFolder()).next()).rejects.toThrow('it is a folder');
  });
});

describe('dates', () => {
  test.each([
    '2023-02-18 14:30',
    '2023-02-18T20:00:00+05:30',
    'Sat Feb 18 14:30:00 +0000 2023',
    '2/18/23 2:30 PM',
    '18.02.2023 14:30',
    '18 February 2023 14:30',
    'Feb 18, 2023 · 2:30 PM UTC',
    '1676730600',
    '1676730600000',
    '44975.604166667',
  ])('%s', (value) => {
    expect(parseDate(value)).toBe('2023-02-18T14:30:00.000Z');
  });

  test.each(['2023-02-30', '2023-02-18 25:00', 'week 3', '7', '01/02/2024'])('%s is not guessed at', (value) => {
    expect(parseDate(value)).toBeUndefined();
  });

  test('a date far down the file settles the order; without one, the value is kept and reported', async () => {
    const ambiguous = `text,date\n${'some words,01/02/2024\n'.repeat(5000)}`;
    expect((await read('a.csv', `${ambiguous}a,13/02/2024`))[0].date).toBe('2024-02-01T00:00:00.000Z');
    expect((await read('a.csv', ambiguous, { dateOrder: 'month-first' }))[0].date).toBe('2024-01-02T00:00:00.000Z');
    expect((await read('a.csv', ambiguous))[0]).toMatchObject({
      date: undefined,
      extra: { date: '01/02/2024' },
      remarks: [{ kind: 'unreadable-date' }],
    });
  });
});

test('a label is a class only when it plainly names one', () => {
  const resolve = labelResolver(
    [
      { code: '1', name: 'defect' },
      { code: '-1', name: 'non-defect' },
    ],
    { yes: '1' },
  );
  const values = [
    '1.0',
    '1.000e+00',
    'n/a',
    'Non Defect.',
    '−1',
    '1 - defect',
    'yes',
    'NA',
    '1?',
    'defect?',
    '1.5',
    'constructor',
  ];
  expect(values.map(resolve)).toEqual([
    '1',
    '1',
    null,
    '-1',
    '-1',
    '1',
    '1',
    null,
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});
