export const agentAddress = (name: string) => `/agents/${encodeURIComponent(name)}`;
export const KEYS_ADDRESS = "/agent-keys";
