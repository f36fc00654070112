// Drives the server with the official TypeScript clients: node check.js BINARY EXAMPLES_FOLDER
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { Client as StatelessClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as StatelessTransport } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const [command, examples] = process.argv.slice(2);
const info = { name: "sdk-check", version: "1" };
const server = { command, args: ["--demo"], env: process.env };
const roots = () => ({ roots: [{ uri: pathToFileURL(examples).href }] });

async function check(client, transport) {
  const errors = [];
  client.onerror = (error) => errors.push(error);
  await client.connect(transport);
  const call = async (name, args) => {
    const result = await client.callTool({ name, arguments: args });
    assert.ok(!result.isError, result.content[0].text);
    return JSON.parse(result.content[0].text);
  };
  const testCaseId = "TC-MSG-FUNC-001-TC01";
  assert.ok((await client.listTools()).tools.some((tool) => tool.name === "check_coverage"));
  assert.equal((await call("search_test_cases", { query: "sends a text mesage" })).results[0].id, testCaseId);
  assert.equal((await call("get_test_case", { testCaseId })).testCase.revision, "c39418c9");
  assert.match((await call("get_implementation_template", { testCaseId, platform: "android" })).code, /@TestCaseId\("TC-MSG-FUNC-001-TC01"\)/);
  assert.equal((await call("find_unimplemented_test_cases", { implementedIds: [testCaseId] })).coverage.implemented, 1);
  assert.equal((await call("check_coverage", { ids: [testCaseId], results: ["results"] })).summary.all.verified, 1);
  assert.ok((await call("suggest_test_links", {})).total > 0);
  assert.equal((await call("list_spec_changes", {})).total, 0);
  assert.equal((await call("get_catalog", {})).total, 40);
  assert.equal((await call("refresh_test_cases", {})).changed, false);
  assert.equal((await client.listPrompts()).prompts.length, 3);
  assert.match((await client.readResource({ uri: `ctc://case/${testCaseId}` })).contents[0].text, /c39418c9/);
  assert.deepEqual(errors, []);
  await client.close();
}

const stateful = new Client(info, { capabilities: { roots: {} } });
stateful.setRequestHandler(ListRootsRequestSchema, roots);
await check(stateful, new StdioClientTransport(server));

const stateless = new StatelessClient(info, { capabilities: { roots: {} }, versionNegotiation: { mode: "auto" } });
stateless.setRequestHandler("roots/list", roots);
await check(stateless, new StatelessTransport(server));

const web = spawn(command, ["serve", "--demo", "--http", "127.0.0.1:0"], { env: { ...process.env, CTC_HTTP_TOKEN: "s3cret" } });
try {
  const [greeting] = await once(web.stderr, "data");
  const url = new URL(String(greeting).replace("Serving ", "").trim());
  const overHTTP = new Client(info, { capabilities: { roots: {} } });
  overHTTP.setRequestHandler(ListRootsRequestSchema, roots);
  await check(overHTTP, new StreamableHTTPClientTransport(url, { requestInit: { headers: { Authorization: "Bearer s3cret" } } }));
} finally {
  web.kill();
}
console.log("both clients passed");
