package scan

// Why a test is disabled, as far as source text tells.
const (
	reasonSwitchedOff = "it is switched off"
)
