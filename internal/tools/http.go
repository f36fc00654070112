package tools

import (
	"context"
	"crypto/subtle"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/server"

	"ctc-mcp/internal/config"
)

// HTTPPath is where the protocol is served.
const HTTPPath = "/mcp"

// ListenOnLoopback opens address, which must be on this machine only.
func ListenOnLoopback(address string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(address)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil || !isLoopback(host) {
		return nil, fmt.Errorf("--http %s is not a loopback address with a port up to 65535, and the specs are served to this machine only; "+
			"use one such as 127.0.0.1:7341", address)
	}
	// The name is not looked up, so no hosts file can move the server off loopback.
	if strings.EqualFold(host, "localhost") {
		host = "127.0.0.1"
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w; stop the server that is there, or choose another port", address, err)
	}
	return listener, nil
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || (err == nil && address.IsLoopback())
}

// ServeOn serves the clients that hold token, until ctx ends. Any session id is accepted, so a restart is invisible to them.
func (s *Server) ServeOn(ctx context.Context, listener net.Listener, token config.Secret) error {
	const readTimeout, idleTimeout, sessionTimeout = 10 * time.Second, 30 * time.Second, 24 * time.Hour
	transport := server.NewStreamableHTTPServer(s.mcp,
		server.WithSessionIdManagerResolver(sessionIDs{}), server.WithSessionIdleTTL(sessionTimeout),
		server.WithMaxRequestBodyBytes(maxRequestSize), server.WithStreamableHTTPLogger(s.log))
	defer func() { _ = transport.Shutdown(ctx) }()
	routes := http.NewServeMux()
	routes.Handle(HTTPPath, transport)
	routes.Handle(http.MethodPost+" "+HTTPPath, postHandler{s, transport})
	web := &http.Server{
		Handler:     guarded(routes, token),
		ReadTimeout: readTimeout,
		IdleTimeout: idleTimeout,
		BaseContext: func(net.Listener) context.Context { return ctx },
		ErrorLog:    slog.NewLogLogger(s.log.Handler(), slog.LevelDebug),
	}
	defer context.AfterFunc(ctx, func() { _ = web.Close() })()
	if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// guarded keeps out web pages, which can reach loopback too, and other users of the machine.
func guarded(next http.Handler, token config.Secret) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		scheme, sent, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		switch {
		case !isLoopback((&url.URL{Host: r.Host}).Hostname()):
			http.Error(w, "The Host header is not a loopback address. Use 127.0.0.1 in the server's URL.", http.StatusForbidden)
		case !isLocalOrigin(r.Header.Get("Origin")):
			http.Error(w, "Requests from web pages on other hosts are refused.", http.StatusForbidden)
		case token == "" || !strings.EqualFold(scheme, "Bearer") ||
			subtle.ConstantTimeCompare([]byte(strings.TrimSpace(sent)), []byte(token)) != 1:
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, "The bearer token is missing or wrong. Send \"Authorization: Bearer\" with the httpToken setting.",
				http.StatusUnauthorized)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func isLocalOrigin(origin string) bool {
	address, err := url.Parse(origin)
	return origin == "" || (err == nil && isLoopback(address.Hostname()))
}
