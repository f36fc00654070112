package registry

// IDF gives the inverse document frequency of each of the terms that some case has.
func (s *Snapshot) IDF(terms Terms) (Terms, error) {
	l, err := s.lexicon()
	if err != nil {
		return nil, err
	}
	idf := Terms{}
	for stem := range terms {
		if t, found := l.findUsed(stem); found {
			idf[stem] = float64(l.idf(t))
		}
	}
	return idf, l.err
}
