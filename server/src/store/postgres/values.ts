import pg from "pg";

// PostgreSQL's text cannot hold NUL, and people's text can. A noncharacter escapes it.
const MARK = "\uffff";

const escaped = (text: string) =>
  text.includes("\0") || text.includes(MARK) ? text.replaceAll(MARK, `${MARK}1`).replaceAll("\0", `${MARK}0`) : text;

const unescaped = (text: string) =>
  text.includes(MARK) ? text.replaceAll(`${MARK}0`, "\0").replaceAll(`${MARK}1`, MARK) : text;

export const toParameters = (values: readonly unknown[]): unknown[] =>
  values.map((value) =>
    typeof value === "string" ? escaped(value) : Array.isArray(value) ? toParameters(value) : value,
  );

/** Gives columns the types that SQLite gives them. */
export const columnTypes = new pg.TypeOverrides();
columnTypes.setTypeParser(pg.types.builtins.TEXT, unescaped);
columnTypes.setTypeParser(pg.types.builtins.INT8, Number);
columnTypes.setTypeParser(pg.types.builtins.NUMERIC, Number);
