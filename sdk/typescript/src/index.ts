export type { ClientOptions, RunOptions, SendOptions, SubscribeOptions, Subscription } from "./client.ts";
export { Client } from "./client.ts";
export type { Agent, AgentOptions, Tool, ToolOptions } from "./define.ts";
export { agent, tool } from "./define.ts";
export { SignalboxError } from "./errors.ts";
export type { ConnectOptions, Link } from "./link.ts";
export { connect } from "./link.ts";
export type * from "./types.ts";
