package git

import (
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"io"
)

// BlobID gives the id that content would have in the repository where like is an id.
func BlobID(content []byte, like string) string {
	sum := newBlobHash(int64(len(content)), like)
	sum.Write(content)
	return hex.EncodeToString(sum.Sum(nil))
}

// BlobIDs is BlobID for a file that may be large. It also gives the id of the pointer that Git LFS would store in its place.
func BlobIDs(content io.Reader, size int64, like string) (plain, lfs string, err error) {
	sum, oid := newBlobHash(size, like), sha256.New()
	if _, err := io.Copy(io.MultiWriter(sum, oid), content); err != nil {
		return "", "", err
	}
	pointer := fmt.Appendf(nil, "version https://git-lfs.github.com/spec/v1\noid sha256:%x\nsize %d\n", oid.Sum(nil), size)
	return hex.EncodeToString(sum.Sum(nil)), BlobID(pointer, like), nil
}

func newBlobHash(size int64, like string) hash.Hash {
	sum := sha1.New()
	if len(like) == hex.EncodedLen(sha256.Size) {
		sum = sha256.New()
	}
	fmt.Fprintf(sum, "blob %d\x00", size)
	return sum
}
