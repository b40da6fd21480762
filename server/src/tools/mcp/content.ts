import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import type { Work } from "../../kinds/handler.ts";
import { fitResult, storeFile } from "../results.ts";

const LONGEST_ERROR_BYTES = 4096;

function textOf(block: ContentBlock): string[] {
  if (block.type === "text") return [block.text];
  if (block.type === "resource_link") return [`${block.name}: ${block.uri}`];
  return block.type === "resource" && "text" in block.resource ? [block.resource.text] : [];
}

function binaryOf(block: ContentBlock): { base64: string; type?: string; name?: string }[] {
  if (block.type === "image" || block.type === "audio") return [{ base64: block.data, type: block.mimeType }];
  if (block.type !== "resource" || !("blob" in block.resource)) return [];
  const { blob, mimeType, uri } = block.resource;
  return [{ base64: blob, type: mimeType, name: /[^/\\]*$/.exec(uri)?.[0] }];
}

/** The structured content if there is any, and otherwise the text. With files, it is `{ text, files }`, and `data` if structured. */
export function resultOf(result: CallToolResult, tool: string, work: Work, maxBytes: number | undefined): Json {
  const text = result.content.flatMap(textOf).join("\n");
  const data = result.structuredContent as Json | undefined;
  if (result.isError) {
    const reason = text || JSON.stringify(data) || `${tool} failed and gave no reason.`;
    throw new StepFailure("agent_error", String(fitResult(reason, work, LONGEST_ERROR_BYTES)));
  }
  const files = result.content.flatMap(binaryOf).map(({ base64, type, name }, index) => {
    const extension = /\/([a-z0-9]+)/i.exec(type ?? "")?.[1] ?? "bin";
    return storeFile(Buffer.from(base64, "base64"), name || `${tool}-${index + 1}.${extension}`, type, work);
  });
  if (files.length === 0) return fitResult(data ?? text, work, maxBytes);
  return {
    text: fitResult(text, work, maxBytes),
    files,
    ...(data !== undefined && { data: fitResult(data, work, maxBytes) }),
  };
}
