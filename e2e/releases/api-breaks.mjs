import { SchemaComparison } from "./schema-breaks.mjs";

const operationsOf = ({ paths, security }) =>
  new Map(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [
        `${method.toUpperCase()} ${path}`,
        { security, ...operation },
      ]),
    ),
  );

const parametersOf = ({ parameters = [] }) =>
  new Map(parameters.map((each) => [`${each.in} ${each.in === "header" ? each.name.toLowerCase() : each.name}`, each]));

function contentBreaks(was, now, at, compare) {
  return Object.entries(was?.content ?? {}).flatMap(([type, { schema }]) =>
    now?.content?.[type] ? compare(schema, now.content[type].schema, at) : `${at} in ${type} is gone`,
  );
}

function requestBreaks(was, now, at, schemas) {
  const breaks = contentBreaks(was.requestBody, now.requestBody, `${at} body`, schemas.accepts.bind(schemas));
  if (now.requestBody?.required && (!was.requestBody || was.requestBody.required === false))
    breaks.push(`${at} now needs a body`);
  const [olds, news] = [parametersOf(was), parametersOf(now)];
  for (const [name, { schema }] of olds)
    breaks.push(
      ...(news.has(name) ? schemas.accepts(schema, news.get(name).schema, `${at} ${name}`) : [`${at} ${name} is gone`]),
    );
  for (const [name, { required }] of news)
    if (required && !olds.get(name)?.required) breaks.push(`${at} ${name} is now required`);
  return breaks;
}

function answerBreaks(was, now, at, schemas) {
  return Object.entries(was.responses).flatMap(([status, old]) => {
    const answer = now.responses[status];
    if (!answer) return `${at} no longer answers ${status}`;
    const lost = Object.keys(old.headers ?? {}).filter((name) => !answer.headers?.[name]);
    return [
      ...lost.map((name) => `${at} ${status} has lost its ${name}`),
      ...contentBreaks(old, answer, `${at} ${status}`, schemas.gives.bind(schemas)),
    ];
  });
}

/** A way in that names no scope is the owner's token, which has them all. */
function accessBreaks({ security: was = [] }, { security: now = [] }, at) {
  if (now.length === 0) return [];
  if (was.length === 0) return [`${at} is no longer public`];
  const stillOpens = ([scheme, scopes]) =>
    now.some((way) => way[scheme] && (scopes.length === 0 || way[scheme].every((scope) => scopes.includes(scope))));
  const closed = was.flatMap(Object.entries).filter((way) => !stillOpens(way));
  return closed.map((way) => `${at} is closed to ${way.flat().join(" ")}`);
}

/** What a client written for the OpenAPI document `before` could no longer do, or rely on. */
export function apiBreaks(before, after) {
  const schemas = new SchemaComparison(before, after);
  const operations = operationsOf(after);
  return [...operationsOf(before)].flatMap(([at, was]) => {
    const now = operations.get(at);
    if (!now) return `${at} is gone`;
    return [requestBreaks, answerBreaks, accessBreaks].flatMap((find) => find(was, now, at, schemas));
  });
}
