package tools

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"

	"ctc-mcp/internal/version"
)

// Client talks to a server over stdio, as an editor does.
type Client struct {
	// ServerName and ServerVersion are what the handshake gave.
	ServerName, ServerVersion string
	session                   *client.Client
}

// Start runs command, whose input and output must not be set, and shakes hands with it.
func Start(ctx context.Context, command *exec.Cmd) (*Client, error) {
	session, err := client.NewStdioMCPClientWithOptions(command.Path, nil, nil,
		transport.WithCommandFunc(func(context.Context, string, []string, []string) (*exec.Cmd, error) { return command, nil }))
	if err != nil {
		return nil, fmt.Errorf("the server did not start: %w", err)
	}
	var request mcp.InitializeRequest
	request.Params.ClientInfo = mcp.Implementation{Name: "ctc-mcp", Version: version.String()}
	hello, err := session.Initialize(ctx, request)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("the server did not answer the handshake: %w", err), session.Close())
	}
	return &Client{hello.ServerInfo.Name, hello.ServerInfo.Version, session}, nil
}

// ToolNames lists the server's tools.
func (c *Client) ToolNames(ctx context.Context) ([]string, error) {
	list, err := c.session.ListTools(ctx, mcp.ListToolsRequest{})
	if err != nil {
		return nil, err
	}
	names := make([]string, len(list.Tools))
	for i, t := range list.Tools {
		names[i] = t.Name
	}
	return names, nil
}

// Call uses a tool with arguments in JSON, and gives its reply. A result marked isError comes as an error with its text.
func (c *Client) Call(ctx context.Context, name, arguments string) ([]byte, error) {
	var request mcp.CallToolRequest
	request.Params.Name, request.Params.Arguments = name, json.RawMessage(arguments)
	result, err := c.session.CallTool(ctx, request)
	if err != nil {
		return nil, err
	}
	if len(result.Content) != 1 {
		return nil, fmt.Errorf("%s gave %d blocks of content, not one", name, len(result.Content))
	}
	text := mcp.GetTextFromContent(result.Content[0])
	if result.IsError {
		return nil, errors.New(text)
	}
	return []byte(text), nil
}

// Close ends the server's input, and waits for it to exit.
func (c *Client) Close() error { return c.session.Close() }
