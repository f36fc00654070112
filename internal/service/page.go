package service

import (
	"math"
	"sort"
)

// The sizes of a page.
const (
	defaultLimit = 20
	// MaxLimit is the most that a tool gives.
	MaxLimit = 200
	// NoLimit gives everything.
	NoLimit = math.MaxInt32
	// replyBudget keeps a reply under 8 KB, past which VS Code shows the model a file's path instead.
	replyBudget = 8000
)

// Page is the part of a list to give. With a Limit of 0 it is defaultLimit items, or fewer if the reply would be too large.
type Page struct{ Limit, Offset int }

// end is how far into a list the page can reach.
func (p Page) end() int {
	limit := p.Limit
	if limit == 0 {
		limit = defaultLimit
	}
	return int(min(int64(p.Offset)+int64(limit), NoLimit))
}

// Paged is part of every reply that has a paged list.
type Paged struct {
	// NextOffset is set while more remain.
	NextOffset int `json:"nextOffset,omitempty"`
}

func (p *Paged) paged() *Paged { return p }

type pagedReply interface{ paged() *Paged }

// paginate cuts list, which is a field of reply and holds every item, down to the page.
func paginate[T any](reply pagedReply, list *[]T, page Page) {
	total := len(*list)
	*list = (*list)[min(page.Offset, total):min(page.end(), total)]
	fit(reply, list, page, total)
}

// fit is paginate for a list that already holds only the page. It always keeps one item, so that paging moves on.
func fit[T any](reply pagedReply, list *[]T, page Page, total int) {
	items := append([]T{}, *list...)
	keep := func(n int) {
		*list, reply.paged().NextOffset = items[:n], 0
		if n > 0 && page.Offset+n < total {
			reply.paged().NextOffset = page.Offset + n
		}
	}
	keep(len(items))
	if page.Limit == 0 && len(items) > 1 && sizeOf(reply) > replyBudget {
		keep(1 + sort.Search(len(items)-1, func(i int) bool {
			keep(i + 2)
			return sizeOf(reply) > replyBudget
		}))
	}
}

// within gives as many of the first items as fit in budget bytes, but at least one.
func within[T any](items []T, budget int) []T {
	for i := range items {
		if budget -= sizeOf(&items[i]) + 1; budget < 0 && i > 0 {
			return items[:i]
		}
	}
	return items
}

// sizeOf takes what cannot be encoded for empty: the error comes when the reply is printed.
func sizeOf[T any](value T) int {
	data, _ := JSON(value)
	return len(data)
}
