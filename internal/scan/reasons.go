package scan

// Why a test is disabled, as far as source text tells.
const (
	reasonSwitchedOff      = "it is switched off"
	reasonGroupSwitchedOff = "a class or group around it is switched off"
	reasonNotCompiled      = "it is under an #if that is always false"
	reasonSkipsItself      = "it always skips itself"
	reasonSetUpSkips       = "its set-up always skips"
	reasonPrivate          = "it is private, so its framework does not run it"
	reasonStatic           = "it is static, so JUnit does not run it"
	reasonPrivateClass     = "its class is private, so its framework does not run it"
	reasonNotNested        = "it is in an inner class that has no @Nested"
	reasonNoSubclass       = "it is in an abstract class or interface that has no concrete subclass"
	reasonSubclassesOff    = "the subclasses that would run it are switched off"
)
