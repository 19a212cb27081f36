package sema

import (
	"slices"
	"strings"
)

// lackingNames are names of namespace std that the built-in headers do not declare.
var lackingNames = strings.Fields(`
	sample to_chars from_chars get_time use_facet valarray forward_list
	ranlux24 ranlux48 ranlux24_base ranlux48_base knuth_b student_t_distribution fisher_f_distribution
	negative_binomial_distribution extreme_value_distribution piecewise_constant_distribution piecewise_linear_distribution
	timed_mutex uncaught_exception uncaught_exceptions set_terminate set_new_handler
	wcout wcerr wcin wstringstream wifstream wofstream u16string u32string`)

// meansLackingName reports whether "using namespace std" would make name one of lackingNames.
func (c *Checker) meansLackingName(name string) bool {
	if !slices.Contains(lackingNames, name) {
		return false
	}
	for s := c.scope; s != nil; s = s.parent {
		for _, d := range s.table().directives {
			if slices.Equal(d.target.path, []string{"std"}) {
				return true
			}
		}
	}
	return false
}
