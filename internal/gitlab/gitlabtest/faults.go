package gitlabtest

import (
	"slices"

	"ctc-mcp/internal/gitlab"
)

// Fault is a way for the server to misbehave.
type Fault string

// Faults of every route.
const (
	Down                 Fault = "down"                  // the port is closed
	UntrustedCertificate Fault = "untrusted-certificate" // needs WithTLS
	Hang                 Fault = "hang"
	Reset                Fault = "reset"
	ServerError          Fault = "server-error"
	RateLimit            Fault = "rate-limit"       // 429, to come back in an hour
	BriefRateLimit       Fault = "brief-rate-limit" // 429, to come back in a second
	WrongToken           Fault = "wrong-token"      // 401 that echoes the token
	ExpiredToken         Fault = "expired-token"
	RevokedToken         Fault = "revoked-token"
	WrongScope           Fault = "wrong-scope"
	GuestRole            Fault = "guest-role"
	NoProject            Fault = "no-project"
	NoRoute              Fault = "no-route" // as behind a proxy that decodes %2F
	SignInPage           Fault = "sign-in-page"
	EmptyJSON            Fault = "empty-json"
	RedirectElsewhere    Fault = "redirect-elsewhere"
	OddLinkHeader        Fault = "odd-link-header"
)

// Faults of one route. Those of the tree and of blobs refuse the archive too, so that they are met.
const (
	NoRef                Fault = "no-ref"
	ArchiveRateLimit     Fault = "archive-rate-limit"
	ArchiveServerError   Fault = "archive-server-error"
	ArchiveRefused       Fault = "archive-refused"
	ArchiveNotFound      Fault = "archive-not-found"
	ArchiveEmpty         Fault = "archive-empty"
	ArchiveCut           Fault = "archive-cut"
	ArchiveReset         Fault = "archive-reset"
	ArchiveCorrupt       Fault = "archive-corrupt"
	ArchiveIsPage        Fault = "archive-is-page"
	ArchiveOfOtherCommit Fault = "archive-of-other-commit"
	ArchiveWithoutSpecs  Fault = "archive-without-specs" // as with export-ignore
	ArchiveStalls        Fault = "archive-stalls"
	ArchiveTooLarge      Fault = "archive-too-large"
	NoFolder             Fault = "no-folder"
	EmptyTree            Fault = "empty-tree" // how older instances say that there is no such folder
	TreeRepeats          Fault = "tree-repeats"
	BlobCorrupt          Fault = "blob-corrupt"
)

// Effect is what a fault does to a sync of a new commit.
type Effect struct {
	// Cause is that of the sync's error, or empty if the sync succeeds all the same.
	Cause gitlab.Cause
	// Says is a phrase of the error's message.
	Says string
	// Slow says that the error only comes when the client's stall time-out runs out.
	Slow bool
	// SparesHead says that asking for the head still works, so only a fetch meets the fault.
	SparesHead bool
}

// Faults lists every fault that any server can have: all but [UntrustedCertificate].
func Faults() []Fault {
	var faults []Fault
	for fault := range behaviours("") {
		if fault != UntrustedCertificate {
			faults = append(faults, fault)
		}
	}
	slices.Sort(faults)
	return faults
}

// Effect says what to expect of the fault.
func (f Fault) Effect() Effect {
	b := behaviours("")[f]
	return Effect{Cause: b.cause, Says: b.says, Slow: f == Hang || f == ArchiveStalls, SparesHead: b.route != "" && b.route != RouteCommit}
}

type activeFault struct {
	Fault
	behaviour
	// left is how many more requests it strikes; negative for all.
	left int
}

func (f *activeFault) strikes(route Route) bool {
	if f.intercept == nil || f.left == 0 || (f.route != "" && f.route != route) {
		return false
	}
	f.left--
	return true
}

// Break switches a fault on, beside any others, until [Server.Heal].
func (s *Server) Break(fault Fault) { s.BreakFor(fault, -1) }

// BreakFor lets a fault strike only so many requests. Faults of the connection last until [Server.Heal].
func (s *Server) BreakFor(fault Fault, requests int) {
	b, known := behaviours(s.elsewhere.URL)[fault]
	if !known || (fault == UntrustedCertificate && !s.useTLS) {
		panic("gitlabtest: this server cannot have the fault " + fault)
	}
	if b.route == RouteTree || b.route == RouteBlob {
		s.Break(ArchiveNotFound)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = append(s.faults, &activeFault{Fault: fault, behaviour: b, left: requests})
	switch fault {
	case Down:
		s.hangUp()
	case UntrustedCertificate:
		s.hangUp()
		s.listen()
	}
}

// Heal switches every fault off.
func (s *Server) Heal() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = nil
	if s.http == nil {
		s.listen()
	}
}
