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
func (w wording) connectFailure(err error) *Error {
	if failure, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return w.certificateFailure(failure.Err)
	}
	if _, ok := errors.AsType[tls.RecordHeaderError](err); ok {
		return w.badTLS("it does not speak HTTPS")
	}
	operation, _ := errors.AsType[*net.OpError](err)
	switch {
	case operation != nil && operation.Op == "proxyconnect":
		return w.unreachable("the proxy does not answer (" + w.quote(operation.Err.Error()) + ")")
	case operation != nil && operation.Op == "remote error":
		return w.badTLS(w.quote(err.Error()))
	case operation != nil && operation.Op != "dial", errors.Is(err, io.EOF):
		return w.broken(err)
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return w.unreachable("its name was not found in DNS")
	}
	return w.unreachable(w.quote(err.Error()))
}

// certificateFailure tells what a CA file would hint from what it would not.
func (w wording) certificateFailure(err error) *Error {
	_, wrongName := errors.AsType[x509.HostnameError](err)
	invalid, isInvalid := errors.AsType[x509.CertificateInvalidError](err)
	if wrongName || (isInvalid && invalid.Reason == x509.Expired) {
		return w.badTLS(w.quote(err.Error()))
	}
	return w.untrusted(w.quote(err.Error()))
}

func (w wording) broken(err error) *Error {
	return w.unavailable("the connection broke: " + w.quote(err.Error()))
}
