package service

// ArgumentError is a bad value of one argument, which a command reports under its flag's name.
type ArgumentError struct {
	// Name is as a tool spells it.
	Name string
	Err  error
}

func (e *ArgumentError) Error() string { return e.Name + ": " + e.Err.Error() }

// Unwrap gives what is wrong with the value.
func (e *ArgumentError) Unwrap() error { return e.Err }
