package coverage

var OneIf = oneIf
