import fc from "fast-check";
import { startPace } from "../../src/concurrency/pace.ts";
import { mountOf, threadMounts } from "../../src/files/mounts.ts";
import { isInternal } from "../../src/files/paths.ts";
import { rankByWords, visibleIn } from "../../src/search/bm25.ts";
import { splitPassages, textToEmbed } from "../../src/search/passages.ts";
import { holds, storedRanges, within } from "../../src/search/ranges.ts";
import { bucketOf, buildSegment } from "../../src/search/segment.ts";
import { countTerms, namesAnId, queryTerms } from "../../src/search/terms.ts";
import { readWindow } from "../../src/text/characters.ts";
import { assertProperty, expect, test } from "../support/index.ts";

const split = (text: string, path = "/a.md") =>
  splitPassages({ text, encoding: "utf-8", sections: [] }, path, startPace());
const squeezed = (text: string) => text.replace(/\s/g, "");
const SEEDED = { seed: 22, numRuns: 60 };

test("passages hold all of a text once, are short and whole, and start at the line that read_file has", async () => {
  const part = fc.constantFrom(
    "word ",
    "\n",
    "\r\n",
    "\n\n",
    "# Title\n",
    "```\n",
    "---\n",
    "An end. ",
    "😀",
    "語。",
    "7 ",
    "x",
  );
  const texts = fc.array(fc.tuple(part, fc.constantFrom(1, 1, 3, 700, 9000)), { maxLength: 12 });
  await assertProperty(
    fc.asyncProperty(texts, async (runs) => {
      const text = runs.map(([one, times]) => one.repeat(times)).join("");
      const passages = await split(text);

      expect(squeezed(passages.map((passage) => passage.text).join(""))).toBe(squeezed(text));
      for (const passage of [...passages.slice(0, 5), ...passages.slice(-5)]) {
        expect(Buffer.byteLength(passage.text)).toBeLessThanOrEqual(1500);
        expect(readWindow(text, passage.line - 1, 1600, Infinity).text).toContain(passage.text);
        expect(readWindow(text, passage.line - 1, 1, Infinity).text).toContain([...passage.text][0]);
      }
    }),
    SEEDED,
  );
});

test("a heading starts a passage and names those under it, unless it is inside a code block or a comment", async () => {
  const text =
    "# Leave\n\n## Parents\nSixteen weeks.\n```\n# a comment\n```\n## Illness ##\nAs needed.\n# Travel\nBy train.";

  expect((await split(text)).map(({ line, heading }) => [line, heading])).toEqual([
    [1, "Leave > Parents"],
    [8, "Leave > Illness"],
    [10, "Travel"],
  ]);
  expect(await split("# Source: sales\nsku,price\n# Old\nA,1", "/parts.CSV")).toMatchObject([{ heading: null }]);
});

test.for([
  ["", "sku,price"],
  ['# Source: sales, 2026\r\n"Prices";""\r\n', '"sku";"price\r\nin ""EUR"""'],
])("each passage of a table has the header row once, and the line of its own rows: %j %j", async ([before, header]) => {
  const rows = Array.from({ length: 400 }, (_, n) => `part-${n}${header.includes(";") ? ";" : ","}${n}`);
  const text = `${before}${header}\r\n${rows.join("\r\n")}`;

  const [first, ...later] = await split(text, "/parts.csv");

  expect(first.text).toBe(text.slice(0, first.text.length));
  expect(later.length).toBeGreaterThan(2);
  for (const { text: shown, line } of later) {
    const start = `${header}\n${text.split("\n")[line - 1]}\n`;
    expect(shown.slice(0, start.length)).toBe(start);
  }
});

test.for([
  ['"Stock, 2026",,\n', "sku,price,count", "a,1,2"],
  ["Stock, 2026;;\n", "sku;price;count", "a;1,5;2"],
  ["Stock, 2026\n", "sku\tprice", "a\t1,5"],
  ["Stock, 2026\n", "sku,price,count", "a,1,2"],
  ["Stock; 2026,\n", "sku,tags", "a,x;y"],
  ["#comment, here\n", "sku,price", "a,1"],
  ["#comment,here\n", "sku,price,count", "a,1,2"],
  ["", "#,name", "1,a"],
  ["", "# of seats,price", "5,10"],
  ["", "sku, price", 'a, "1,5"'],
])("after %j the header row is %j", async ([before, header, row]) => {
  const [, second] = await split(`${before}${header}\n${`${row}\n`.repeat(600)}`, "/a.csv");

  expect(second.text.split("\n", 2)).toEqual([header, row]);
});

test("a wide header is embedded after the rows, and a narrow one before them", async () => {
  const header = `"price\nin EUR",${"売上高,".repeat(90)}sum`;
  const passages = await split(`${header}\n${"a,1\n".repeat(600)}`, "/a.csv");
  const last = passages[passages.length - 1];
  const sheet = `${"Count | ".repeat(40)}Sum`;

  expect(textToEmbed(last, "/a.csv")).toBe(`${last.text.slice(header.length + 1)}\n${header}`);
  expect(textToEmbed({ heading: "Pumps", text: `${sheet}\n1 | 2` }, "/a.xlsx")).toBe(`Pumps\n1 | 2\n${sheet}`);
  expect(textToEmbed({ heading: null, text: "sku,price\na,1" }, "/a.csv")).toBe("sku,price\na,1");
  expect(textToEmbed(last, "/a.txt")).toBe(last.text);
});

test.for([
  ["one column", "/a.csv", "sku\n"],
  ["a header that is too long", "/a.csv", `${"name,".repeat(400)}\n`],
  ["no table", "/a.txt", "sku,price\n"],
])("nothing is repeated with %s", async ([, path, header]) => {
  const text = header + "part\n".repeat(1000);

  expect(squeezed((await split(text, path)).map((passage) => passage.text).join(""))).toBe(squeezed(text));
});

test("HTML gives its text under its headings, with the lines of its source", async () => {
  const html = [
    "<!DOCTYPE html><html><head><style>p > b { color: red }</style>",
    "<SCRIPT>if (a < b) write('<p>hidden</p>')</SCRIPT><!-- <p>old</p> --></head>",
    `<body><h1><div>Leave</div></h1><p title="a > b">Six<b>teen</b>&nbsp;weeks`,
    "  at the caf&eacute; &#8364;&#x35; &lt;b&gt; it&#146;s 1 < 2 &constructor; R&D",
    `<img src="data:${"A".repeat(4500)}"><h2>Pay</h2><table><tr><th>Grade<th><th>Rate<tr><td>A<td><td>12</table>`,
    "<pre># a comment",
    "  run()</pre><script>never closed",
  ].join("\n");

  expect(await split(html, "/page")).toEqual([
    {
      page: null,
      line: 3,
      heading: "Leave",
      text: "# Leave\n\nSixteen weeks at the café €5 <b> it’s 1 < 2 &constructor; R&D",
    },
    {
      page: null,
      line: 7,
      heading: "Leave > Pay",
      text: "## Pay\n\nGrade | | Rate\nA | | 12\n\n```\n# a comment\n  run()\n```",
    },
  ]);
  expect(await split("<p>Kept.</p>", "/a.md")).toMatchObject([{ text: "<p>Kept.</p>" }]);
});

test.for([
  ["$49<sup>99</sup>, 16<sup><a>2</a></sup> weeks, 10<sup>-6</sup>", "$49^99, 16^2 weeks, 10^-6"],
  ["16<a><sup>2</sup></a>, <a><sup>1</sup></a>Leave", "16^2, ^1 Leave"],
  ["1<sup>st</sup> H<sub>2</sub>O<sup>&reg;</sup> 101<sub>2</sub>5<sup></sup>.", "1st H2O® 101_2 5."],
  ["<del>40</del><ins>30</ins> days, <s> $80 <s>or</s> so </s>$60", "~~40~~ 30 days, ~~$80 or so~~ $60"],
  ["<strike><p>a</p><p>b</p></strike>", "~~a~~\n\n~~b~~"],
  ["</s><p><del>a<br>b</p><s/>c", "~~a~~\n~~b~~\n\nc"],
  ["<a>1</a><a>2</a><small>3</small><x-y>4</x-y><ruby>5<rt>6</ruby><button>7</button>", "1 2 3 4 5 6 7"],
  ["<span>20</span><b>2</b>6 <a>link</a>s", "2026 links"],
  ["<template><template>a</template><template/>b</template></template>c", "c"],
  ["<iframe><p>a</p></iframe><noembed><b>b</b></noembed><noframes><p>c</noframes><iframe/>d", "d"],
])("the HTML %s reads %j", async ([html, text]) => {
  expect(await split(html, "/a.html")).toMatchObject([{ text }]);
});

test.for([
  "<table><tr><th>#<th>Name</table>",
  "<p># of seats</p>",
  "<p>~~~~~~~~</p>",
  "<p>Total<br>=====</p>",
  "<pre>```\n# a comment\n</pre>",
])("only HTML's own headings count, and %j neither makes nor hides one", async (html) => {
  const passages = await split(`---<br>a<h1>Plans</h1>${html}<p>---</p><h2>Refunds</h2>b`, "/a.html");

  expect(passages.map(({ heading }) => heading)).toEqual([null, "Plans", "Plans > Refunds"]);
});

test("HTML gives all of its text once and none of its markup, however it is nested and wherever it is cut up", async () => {
  const part = fc.constantFrom(
    ...["word ", "😀", "\r\n"].map((text) => [text, text]),
    ...["<b>", "</div>", "<P>", '<a href="x > y">', "<!-- no -->", "<script>a<b</script>", "<style/>"].map((tag) => [
      tag,
      "",
    ]),
    ["&eacute;", "é"],
    ["&#x1F600;", "😀"],
    ["R&D ", "R&D"],
  );
  const pages = fc.array(fc.tuple(part, fc.constantFrom(1, 1, 3, 3000)), { maxLength: 8 });
  await assertProperty(
    fc.asyncProperty(pages, async (runs) => {
      const [html, shown] = [0, 1].map((side) => runs.map(([one, times]) => one[side].repeat(times)).join(""));

      const passages = await split(html, "/a.html");

      expect(squeezed(passages.map(({ text }) => text).join(""))).toBe(squeezed(shown));
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test.for(["\n", "\r\n"])("a heading may be underlined, and front matter has none (%j)", async (ending) => {
  const text =
    "---\ntitle: Staff\n# a comment\n---\nLeave\n=====\nAsk.\n\n---\n\n```x``` is code.\n\nIllness\n---\n" +
    "````\n```\n# a comment\n```\n````\n  # Travel\nBy train.";

  expect((await split(text.replaceAll("\n", ending))).map(({ line, heading }) => [line, heading])).toEqual([
    [1, "Leave"],
    [13, "Leave > Illness"],
    [20, "Travel"],
  ]);
});

test.for([
  ["إجازة", "مدة الإجازة السنوية"],
  ["الموظف", "يحق للموظفين"],
  ["بالعقد", "عقد"],
  ["חופשה", "החופשה השנתית"],
  ["Kündigung", "Die Kündigungsfrist"],
  ["Monaten", "Es sind drei Monate"],
  ["ab1234x", "Valve AB-1234-X"],
  ["123-456-789", "Order 123456789"],
  ["reimbursed", "It is reim-\nbursed"],
  ["你好，我是上个月刚刚入职的新同事，现在在上海办公室工作，有一个问题想请教一下，请问如何报销", "报销"],
])("%s finds %j", ([query, text]) => {
  expect(queryTerms(query).filter((term) => countTerms(text).counts.has(term))).not.toEqual([]);
});

test("English words do not match by their first letters, and a short code counts as a part number", () => {
  expect(queryTerms("contract").filter((term) => countTerms("It is the contrast of a café").counts.has(term))).toEqual(
    [],
  );
  expect(["error E404", "HR-20", "the 2nd of May 2026"].map(namesAnId)).toEqual([true, true, false]);
});

test("a number in groups is not cut between two passages", async () => {
  const card = "4111 1111 1111 1111";

  expect((await split(`${"word ".repeat(298)}${card} and more`)).map(({ text }) => text)).toContainEqual(
    expect.stringContaining(card),
  );
});

test("scores are BM25's over the visible passages, however those are spread over segments", async () => {
  const WORDS = ["ant", "bee", "cat", "dog", "elk"];
  const passage = fc.record({ words: fc.array(fc.constantFrom(...WORDS), { minLength: 1 }), shown: fc.boolean() });
  await assertProperty(
    fc.asyncProperty(
      fc.array(passage, { maxLength: 60, size: "max" }),
      fc.nat(60),
      fc.subarray(WORDS),
      async (all, cut, query) => {
        const stored = all.map(({ words }, id) => ({
          document_id: id,
          ordinal: 0,
          path: "/7",
          page: null,
          line: 1,
          heading: null,
          text: words.join(" "),
        }));
        const built = await Promise.all(
          [stored.slice(0, cut), stored.slice(cut)].map((some) => buildSegment(some, startPace())),
        );
        const segments = built.map(({ directory, buckets }) => ({
          directory,
          visible: visibleIn(directory, (_, id) => all[id].shown),
          postings: query.map((term) => Buffer.from(buckets.get(bucketOf(term))?.[term] ?? "", "base64")),
        }));

        const shown = all.filter((one) => one.shown).map(({ words }) => words);
        const mean = shown.flat().length / shown.length;
        const scoreOf = (words: string[]) =>
          query.reduce((sum, term) => {
            const [count, holders] = [
              words.filter((word) => word === term).length,
              shown.filter((other) => other.includes(term)).length,
            ];
            const rarity = Math.log(1 + (shown.length - holders + 0.5) / (holders + 0.5));
            return sum + (rarity * count * 2.2) / (count + 1.2 * (0.25 + (0.75 * words.length) / mean));
          }, 0);
        const best = shown
          .map(scoreOf)
          .filter(Boolean)
          .sort((a, b) => b - a)
          .slice(0, 3);
        const ranked = rankByWords(segments, query.length, 3);

        expect(ranked.map(({ score }) => score)).toEqual(best.map((score) => expect.closeTo(score, 9)));
        for (const { document_id, score } of ranked) expect(scoreOf(all[document_id].words)).toBeCloseTo(score, 9);
      },
    ),
    SEEDED,
  );
});

test("a searched file lies in exactly one range, that of its mount, and any other file in none", () => {
  const names = fc.array(fc.constantFrom("a", "a0", "a.b", "é", "memories", "large_tool_results"), { maxLength: 3 });
  const path = names.map((parts) => `/${parts.join("/")}`);
  const scope = fc.record({ scope: fc.constantFrom("thread", "user", "agent", "tenant") });
  // A spec that mounts an internal folder is refused.
  const mountable = path.filter((one) => !isInternal(`${one}/`));
  assertProperty(
    fc.property(fc.dictionary(mountable, scope), fc.array(path), path, (spec, paths, folder) => {
      const mounts = threadMounts({ threadId: "t", userId: "u", agent: "main" }, spec);
      for (const file of [`${folder === "/" ? "" : folder}/x`, ...(folder === "/" ? [] : [folder])]) {
        const expected = within(paths)(file) && !isInternal(file) ? [mountOf(mounts, file).scope] : [];
        expect(
          storedRanges(mounts, paths)
            .filter((range) => holds(range, file))
            .map((range) => range.scope),
        ).toEqual(expected);
      }
    }),
    { ...SEEDED, numRuns: 300 },
  );
});
