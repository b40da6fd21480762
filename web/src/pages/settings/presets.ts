import { DEFAULT_BASE_URLS, type ModelSettings } from "@signalbox/shared/language/model-settings";

export interface Preset {
  title: string;
  provider: ModelSettings["provider"];
  base_url: string;
  /** It runs on the user's own machine, so it is free and usually has no key. */
  isLocal?: boolean;
}

const provider = "openai-compatible";

export const PRESETS: Preset[] = [
  { title: "OpenAI", provider, base_url: DEFAULT_BASE_URLS[provider] },
  { title: "Anthropic", provider: "anthropic", base_url: DEFAULT_BASE_URLS.anthropic },
  { title: "DashScope", provider, base_url: "https://dashscope.aliyuncs.com/compatible-mode/v1" },
  { title: "DeepSeek", provider, base_url: "https://api.deepseek.com/v1" },
  { title: "Ollama", provider, base_url: "http://127.0.0.1:11434/v1", isLocal: true },
  { title: "llama.cpp", provider, base_url: "http://127.0.0.1:8080/v1", isLocal: true },
  { title: "vLLM", provider, base_url: "http://127.0.0.1:8000/v1", isLocal: true },
];
