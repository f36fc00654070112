package specfile

import _ "embed"

//go:embed schema.json
var schema string

// Schema is the JSON Schema of a spec file in its clean form, for editors.
func Schema() []byte { return []byte(schema) }
