// Package tools is the MCP adapter. It takes JSON-RPC messages from stdio or HTTP, calls the service, and returns its replies
// as compact JSON. No type of the MCP library leaves it.
//
// Start at server.go, which registers the tools of list.go, the prompts and the resources. Each tool has one thin file, named after it.
// arguments.go reads a call's arguments, and workspace.go and roots.go decide which folders it may scan.
// stdio.go and http.go are the transports, and client.go is the small client that demo and doctor use.
package tools
