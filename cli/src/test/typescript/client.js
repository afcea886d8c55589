// Calls every tool that each server lists with its examples. The official client checks results against their schemas.
// Usage: node client.js '[{"era": "legacy" or "2026-07-28", "url": ... or "command": [...]}]'
import { readFileSync } from "node:fs";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const examples = JSON.parse(readFileSync(new URL("examples.json", import.meta.url)));
const calls = [];

async function visit({ era, url, command }) {
  const mode = era === "legacy" ? era : { pin: era };
  const client = new Client({ name: "headnote-test", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(
    url
      ? new StreamableHTTPClientTransport(new URL(url))
      : new StdioClientTransport({ command: command[0], args: command.slice(1), env: process.env }),
  );
  for (const { name } of (await client.listTools()).tools) {
    for (const { gives, refused = false, ...args } of examples[name] ?? []) {
      const result = await client.callTool({ name, arguments: args }).catch((error) => ({ thrown: String(error) }));
      calls.push({ server: `${era} ${url ?? command.at(-1)}`, name, gives, refused, result });
    }
  }
  await client.close();
}

await Promise.all(JSON.parse(process.argv[2]).map(visit));
console.log(JSON.stringify(calls));
