const IN_BOTH = [
  "tools-list",
  "tools-call-simple-text",
  "tools-call-error",
  "tools-call-with-progress",
  "json-schema-2020-12",
  "server-sse-multiple-streams",
  "dns-rebinding-protection",
];

/** The scenarios of what the server offers: tools that answer with text. */
export const SCENARIOS = {
  "2025-11-25": ["server-initialize", "server-session-lifecycle", "ping", ...IN_BOTH],
  "2026-07-28": ["server-stateless", "http-header-validation", "caching", ...IN_BOTH],
};

/** Checks within those scenarios that need something else, with what that is. */
export const NOT_OFFERED = {
  "sep-2575-server-rejects-undeclared-capability": "a tool that needs a capability of the client",
  "sep-2575-missing-capability-http-400": "a tool that needs a capability of the client",
  "sep-2575-http-server-no-independent-requests-on-stream": "elicitation",
  "sep-2575-server-no-log-without-loglevel": "logging",
  "sep-2549-prompts-list-caching-hints": "prompts",
  "sep-2549-resources-list-caching-hints": "resources",
  "sep-2549-resources-templates-list-caching-hints": "resources",
};
