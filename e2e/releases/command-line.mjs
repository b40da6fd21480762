/** The entries under a heading of a help text, each as its term and its description. */
function section(help, heading) {
  const body = help.split(/\n\n/).find((part) => part.startsWith(`${heading}:\n`)) ?? "";
  return body
    .split(/\n {2}(?=\S)/)
    .slice(1)
    .map((entry) => entry.split(/\s{2,}/))
    .map(([term, ...lines]) => ({ term, description: lines.join(" ") }));
}

/** Without its name, which a caller never types: `<>` is required, `[]` optional, and `...` may be repeated. */
const shapeOf = (placeholder) => placeholder.replace(/[^<>[\].]/g, "");

/** Every command's arguments and options. They are read from `--help`, which any release's build can be asked for. */
export async function commandLine(helpOf, path = []) {
  const help = await helpOf(path);
  const usage = /^Usage: .*/m.exec(help)[0].replace(/\[(options|command)\]/g, "");
  const options = section(help, "Options").flatMap(({ term, description }) => {
    const option = {
      value: shapeOf(/[<[].*/.exec(term)?.[0] ?? ""),
      default: /\(default: "(.*)"\)$/.exec(description)?.[1],
    };
    return term.match(/(?<=^|\s)-[\w-]+/g).map((flag) => [flag, option]);
  });
  const commands = {
    [["signalbox", ...path].join(" ")]: {
      arguments: (usage.match(/[<[]\S+/g) ?? []).map(shapeOf),
      options: Object.fromEntries(options),
    },
  };
  const names = section(help, "Commands").map(({ term }) => term.split(" ")[0]);
  for (const name of names.filter((each) => each !== "help"))
    Object.assign(commands, await commandLine(helpOf, [...path, name]));
  return commands;
}

/** What a script written for `before` could no longer type, or would find changed. */
export function commandBreaks(before, after) {
  return Object.entries(before).flatMap(([name, was]) => {
    const now = after[name];
    if (!now) return `${name} is gone`;
    const breaks = [];
    for (const [index, shape] of was.arguments.entries())
      if (!now.arguments[index] || (shape.includes("...") && !now.arguments[index].includes("...")))
        breaks.push(`${name} takes fewer arguments`);
    const required = (command) => command.arguments.filter((shape) => shape.startsWith("<")).length;
    if (required(now) > required(was)) breaks.push(`${name} needs more arguments`);
    for (const [flag, option] of Object.entries(was.options)) {
      if (!now.options[flag]) breaks.push(`${name} ${flag} is gone`);
      else if (now.options[flag].value !== option.value) breaks.push(`${name} ${flag} takes another kind of value`);
      else if (option.default !== undefined && now.options[flag].default !== option.default)
        breaks.push(`${name} ${flag} has another default`);
    }
    return breaks;
  });
}
