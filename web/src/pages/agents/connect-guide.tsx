import { t } from "@signalbox/shared/language/words";
import { useState } from "react";
import { Copyable } from "../../ui/copy-button.tsx";
import { IS_WINDOWS } from "../../ui/platform.ts";
import { Segments } from "../../ui/segments.tsx";

const SDKS = {
  python: {
    file: "agent.py",
    run: "python agent.py",
    code: (name: string) => `from signalbox import agent, serve

@agent(name=${JSON.stringify(name)})
def handle(message, context):
    return {"heard": message.payload}

serve(handle)`,
  },
  typescript: {
    file: "agent.mjs",
    run: "node agent.mjs",
    code: (name: string) => `import { agent, connect } from "@signalbox/sdk";

const mine = agent({ name: ${JSON.stringify(name)} }, (message) => ({ heard: message.payload }));
await connect({ agents: [mine] });`,
  },
};

export function ConnectGuide({ name = "my_agent", secret = "YOUR_KEY" }: { name?: string; secret?: string }) {
  const [sdk, setSdk] = useState<keyof typeof SDKS>("python");
  const { file, run, code } = SDKS[sdk];
  const command = IS_WINDOWS
    ? `$env:SIGNALBOX_URL='${location.origin}'; $env:SIGNALBOX_KEY='${secret}'; ${run}`
    : `SIGNALBOX_URL=${location.origin} SIGNALBOX_KEY=${secret} ${run}`;
  return (
    <div className="space-y-2">
      <div className="flex items-center justify-between gap-4">
        <p className="text-muted">{t`Install the SDK from the folder sdk/${sdk} of Signalbox, and save this as ${file}.`}</p>
        <Segments<keyof typeof SDKS>
          label={t`SDK`}
          value={sdk}
          options={{ python: "Python", typescript: "TypeScript" }}
          onChange={setSdk}
        />
      </div>
      <Copyable label={t`Copy the code`} text={code(name)} />
      <p className="text-muted">{t`Start it with its key. It appears here and in the palette as soon as it connects.`}</p>
      <Copyable label={t`Copy the command`} text={command} />
    </div>
  );
}
