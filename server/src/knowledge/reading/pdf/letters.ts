// Fonts draw a radical and the character that looks like it with one glyph, and a PDF often names the radical. Unicode
// folds the Kangxi radicals, but not these.
const RADICALS =
  "⺟母⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻑長⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻲亀⻳龟";

/** The characters that a reader would type for what a PDF draws: ligatures, radicals and Word's bullets. */
export const typed = (drawn: string) =>
  drawn
    .replace(/[\u2f00-\u2fd5\ufb00-\ufb06]/g, (letter) => letter.normalize("NFKC"))
    .replace(/[\u2e80-\u2ef3]/g, (radical) =>
      RADICALS.includes(radical) ? RADICALS.charAt(RADICALS.indexOf(radical) + 1) : radical,
    )
    .replace(/[\uf0a7\uf0b7\uf06c\uf0d8]/g, "•");
