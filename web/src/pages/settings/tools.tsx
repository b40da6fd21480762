import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { Server, Wrench } from "lucide-react";
import { client, type Outputs, trpc } from "../../api/client.ts";
import { retold } from "../../locales/retold.ts";
import { Notice } from "../../ui/states.tsx";
import { Group, RemoveButton, Row, Tag } from "./parts.tsx";

type Listing = Outputs["tools"]["list"];

const POLL_MS = 1000;

function ServerRow({ server, tools }: { server: Listing["servers"][number]; tools: Listing["tools"] }) {
  const { name, state, transport, error } = server;
  const own = tools.filter(({ source }) => source.type === "mcp" && source.server === name);
  const states = { connected: t`Connected`, starting: t`Starting…`, failed: t`Not connected` };
  const listed = own.length > 0 && (
    <details className="text-sm">
      <summary className="w-fit cursor-pointer rounded text-muted">
        {own.length === 1 ? t`1 tool` : t`${own.length} tools`}
      </summary>
      <dl className="mt-1.5 space-y-1.5">
        {own.map((tool) => (
          <div key={tool.name}>
            <dt className="wrap-anywhere font-medium">{tool.name}</dt>
            <dd className="wrap-anywhere line-clamp-2 text-muted">{tool.description}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
  return (
    <Row
      icon={Server}
      name={name}
      tags={<Tag warns={state === "failed"}>{states[state]}</Tag>}
      details={t`MCP server, over ${transport}`}
      note={error ? <Notice severity="error">{error}</Notice> : listed}
    />
  );
}

export function Tools() {
  const { data, error, refetch } = useQuery(
    trpc.tools.list.queryOptions(undefined, {
      refetchInterval: ({ state }) => state.data?.servers.some((server) => server.state === "starting") && POLL_MS,
    }),
  );
  const { tools = [], servers = [], problems = [] } = data ?? {};
  return (
    <Group
      title={t`Tools`}
      text={t`They run code, so they are changed only on disk: in tools/, and under mcp_servers in signalbox.yaml.`}
      empty={data ? t`There are no tools.` : (error?.message ?? t`Asking for the tools…`)}
      rows={[
        ...tools
          .filter(({ source }) => source.type !== "mcp")
          .map(({ name, description, tags, approval, source }) => (
            <Row
              key={`tool ${name}`}
              icon={Wrench}
              name={name}
              details={description}
              tags={
                <>
                  {source.type === "remote" && (
                    <Tag warns={!source.online}>{source.online ? t`Remote, online` : t`Remote, offline`}</Tag>
                  )}
                  {approval && <Tag>{t`Asks a person first`}</Tag>}
                  {tags.map((tag) => (
                    <Tag key={tag}>{`tag:${tag}`}</Tag>
                  ))}
                </>
              }
            >
              {source.type === "remote" && !source.online && (
                <RemoveButton
                  name={name}
                  consequence={t`Flows can no longer name it. It comes back if its process connects again.`}
                  remove={() => client.keys.forget.mutate({ type: "tool", name }).then(() => refetch())}
                />
              )}
            </Row>
          )),
        ...problems.map(({ file, line, message, severity }) => (
          <Row
            key={`${file}:${line}:${message}`}
            icon={Wrench}
            name={file}
            note={<Notice severity={severity}>{t`Line ${line}: ${retold(message)}`}</Notice>}
          />
        )),
        ...servers.map((server) => <ServerRow key={`server ${server.name}`} server={server} tools={tools} />),
      ]}
    />
  );
}
