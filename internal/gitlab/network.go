package gitlab

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"time"

	"ctc-mcp/internal/textfile"
)

// newNetwork starts from the default transport, which heeds HTTPS_PROXY, HTTP_PROXY and NO_PROXY.
func newNetwork(caFile string) (*http.Transport, error) {
	network := http.DefaultTransport.(*http.Transport).Clone()
	network.MaxIdleConnsPerHost = parallelBlobs
	// A laptop that slept or left the VPN holds connections that look open and are dead.
	network.IdleConnTimeout = 30 * time.Second
	if caFile == "" {
		return network, nil
	}
	data, err := os.ReadFile(caFile)
	if err != nil {
		return nil, err
	}
	roots, err := x509.SystemCertPool()
	if err != nil {
		roots = x509.NewCertPool()
	}
	if certificate, err := x509.ParseCertificate(data); err == nil {
		roots.AddCert(certificate) // Windows exports DER by default.
	} else if pem, _ := textfile.Decode(data); !roots.AppendCertsFromPEM(pem) {
		return nil, fmt.Errorf("%s holds no certificate", caFile)
	}
	network.TLSClientConfig = &tls.Config{RootCAs: roots, MinVersion: tls.VersionTLS12}
	return network, nil
}

// connectFailure explains why no connection was made.
func (m messages) connectFailure(err error) *Error {
	if failure, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return m.certificateFailure(failure.Err)
	}
	if _, ok := errors.AsType[tls.RecordHeaderError](err); ok {
		return m.badTLS("it does not speak HTTPS")
	}
	operation, _ := errors.AsType[*net.OpError](err)
	switch {
	case operation != nil && operation.Op == "proxyconnect":
		return m.unreachable("the proxy does not answer (" + m.quote(operation.Err.Error()) + ")")
	case operation != nil && operation.Op == "remote error":
		return m.badTLS(m.quote(err.Error()))
	case operation != nil && operation.Op != "dial", errors.Is(err, io.EOF):
		return m.broken(err)
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return m.unreachable("its name was not found in DNS")
	}
	return m.unreachable(m.quote(err.Error()))
}

// certificateFailure tells what a CA file would fix from what it would not.
func (m messages) certificateFailure(err error) *Error {
	_, wrongName := errors.AsType[x509.HostnameError](err)
	invalid, isInvalid := errors.AsType[x509.CertificateInvalidError](err)
	if wrongName || (isInvalid && invalid.Reason == x509.Expired) {
		return m.badTLS(m.quote(err.Error()))
	}
	return m.untrusted(m.quote(err.Error()))
}

func (m messages) broken(err error) *Error {
	return m.unavailable("the connection broke: " + m.quote(err.Error()))
}
