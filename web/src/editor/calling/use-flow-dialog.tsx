import { toolName } from "@signalbox/shared/language/chat";
import { messageOf } from "@signalbox/shared/language/errors";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { compileInput } from "@signalbox/shared/language/input";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { CloudOff } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { trpc } from "../../api/client.ts";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { IS_WINDOWS } from "../../ui/platform.ts";
import { Segments } from "../../ui/segments.tsx";
import { Empty, Failed, Loading, Notice } from "../../ui/states.tsx";
import { useDocument } from "../document/document.ts";
import { usePublications } from "../publishing/publications.ts";
import { addressOf, type Call, type Protocol } from "./requests.ts";
import { sampleInput } from "./sample-input.ts";
import { type Language, PACKAGES, snippet } from "./snippets.ts";

function faultOf(schema: JsonObject | undefined, input: Json): string | undefined {
  try {
    if (schema) compileInput(schema)(input);
    return undefined;
  } catch (thrown) {
    return messageOf(thrown);
  }
}

function Fact({ title, value, label }: { title: string; value: string; label: string }) {
  return (
    <div className="flex min-w-0 items-center gap-2">
      <dt className="shrink-0 text-muted">{title}</dt>
      <dd className="flex min-w-0 items-center gap-0.5">
        <code className="truncate text-sm">{value}</code>
        <CopyButton label={label} text={() => value} />
      </dd>
    </div>
  );
}

function Example({ protocol, language, call }: { protocol: Protocol; language: Language; call: Call }) {
  const code = snippet(protocol, language, call);
  const fault = faultOf(call.schema, call.input);
  const needed = language === "typescript" && PACKAGES[protocol];
  return (
    <>
      <dl className="flex gap-5">
        <Fact title={t`Address`} value={addressOf(protocol, call)} label={t`Copy the address`} />
        {protocol === "openai" && <Fact title={t`Model`} value={call.flow} label={t`Copy the name`} />}
        {protocol === "mcp" && <Fact title={t`Tool`} value={toolName(call.flow)} label={t`Copy the name`} />}
      </dl>
      {fault && (
        <Notice severity="warning">{t`Change the example's input, or give the flow's input an example. ${fault}`}</Notice>
      )}
      <div className="relative min-h-0 flex-1 rounded-md bg-sunken">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
        <pre tabIndex={0} data-snippet="" className="mr-9 h-full overflow-auto rounded-md py-2.5 pl-3 text-sm">
          {code}
        </pre>
        <CopyButton label={t`Copy the code`} text={() => code} className="absolute top-1.5 right-1.5" />
      </div>
      <p className="text-muted text-sm">
        {t`Set SIGNALBOX_TOKEN to a key that may run this flow.`}{" "}
        <Link href="/access" className="text-accent underline">
          {t`Manage keys`}
        </Link>
        {needed && <span className="float-right">{t`Needs npm install ${needed}`}</span>}
      </p>
    </>
  );
}

/** Code that calls what callers get: the published version, or else the file. */
export function UseFlowDialog({ name, onClose }: { name: string; onClose(): void }) {
  const [protocol, setProtocol] = useState<Protocol>("http");
  const [language, setLanguage] = useState<Language>(IS_WINDOWS ? "powershell" : "curl");
  const publications = usePublications();
  const version = publications.data?.find(({ flow }) => flow === name)?.version;
  const parts = useQuery(
    trpc.publications.parts.queryOptions({ name, version: version ?? 1 }, { enabled: version !== undefined }),
  );
  const draft = useDocument((state) => state.graph?.flow);
  const flow = version === undefined ? draft : parts.data && parseFlowSource(parts.data[0]?.text ?? "").value;
  const schema = isObject(flow) && isObject(flow.input) ? flow.input : undefined;
  const call = { origin: location.origin, flow: name, schema, input: sampleInput(schema) };
  const failed = [publications, parts].find(({ error }) => error);
  return (
    <Dialog
      wide
      title={t`Use this flow`}
      description={
        version === undefined
          ? t`It is not published, so the HTTP API runs the file as it stands.`
          : t`Callers get v${version}, whatever is changed in the file.`
      }
      onClose={onClose}
      closeLabel={t`Close`}
      actions={null}
    >
      <div className="flex h-[min(480px,calc(88vh-156px))] flex-col gap-2.5">
        <div className="flex justify-between gap-4">
          <Segments<Protocol>
            label={t`Protocol`}
            value={protocol}
            options={{ http: "HTTP API", openai: "OpenAI", mcp: "MCP", a2a: "A2A" }}
            onChange={setProtocol}
          />
          <Segments<Language>
            label={t`Language`}
            value={language}
            options={{ curl: "curl", powershell: "PowerShell", typescript: "TypeScript", python: "Python" }}
            onChange={setLanguage}
          />
        </div>
        {failed ? (
          <Failed title={t`The published version could not be read`} error={failed.error} onRetry={failed.refetch} />
        ) : publications.isLoading || parts.isLoading ? (
          <Loading />
        ) : version === undefined && protocol !== "http" ? (
          <Empty
            icon={CloudOff}
            title={t`Publish the flow first`}
            text={t`Only a published flow is a model, a tool and an agent.`}
          />
        ) : (
          <Example protocol={protocol} language={language} call={call} />
        )}
      </div>
    </Dialog>
  );
}
