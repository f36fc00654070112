package gitlab

import (
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"strings"
)

// blobID is Git's name for a file's content.
func blobID(data []byte) string { return hashBlob(sha1.New(), data) }

// isBlob says whether data is the content named by id, in a SHA-1 or a SHA-256 repository.
func isBlob(id string, data []byte) bool {
	if len(id) == 2*sha256.Size {
		return hashBlob(sha256.New(), data) == id
	}
	return blobID(data) == id
}

func hashBlob(sum hash.Hash, data []byte) string {
	fmt.Fprintf(sum, "blob %d\x00", len(data))
	sum.Write(data)
	return hex.EncodeToString(sum.Sum(nil))
}

func isObjectID(id string) bool {
	return (len(id) == 2*sha1.Size || len(id) == 2*sha256.Size) && strings.Trim(id, "0123456789abcdef") == ""
}
