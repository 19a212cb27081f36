package parse

import (
	"decuda/internal/diag"
	"decuda/internal/object"
	"decuda/internal/source"
	"decuda/parse/internal/preprocess"
)

// Compile checks one translation unit as far as it can be checked alone, and fills in the sources that it read.
func Compile(unit *object.Unit, diags *diag.List) {
	r, files := &reader{}, &preprocess.FileSet{}
	r.checkUnit(unit.File, optionsOf(unit, files))
	unit.Sources = files.Snapshot()
	copyDistinct(diags, &r.diags)
}

// checkObject checks the units that an object file or an archive holds, each with its own flags.
func (r *reader) checkObject(name string) {
	units, err := object.Load(name)
	if err != nil {
		r.diags.Errorf(source.Pos{}, "%v", err)
	}
	for _, unit := range units {
		r.checkUnit(unit.File, optionsOf(unit, preprocess.Restore(unit.Sources, &r.diags)))
	}
}

var languages = map[object.Language]preprocess.Language{object.CUDA: preprocess.CUDA, object.CXX: preprocess.CXX, object.C: preprocess.C}

func optionsOf(unit *object.Unit, files *preprocess.FileSet) preprocess.Options {
	return preprocess.Options{
		IncludeDirs: unit.IncludeDirs, Defines: unit.Defines, Undefines: unit.Undefines, ForceIncludes: unit.ForceIncludes,
		Arch: unit.Arch, Language: languages[unit.Language], Files: files,
	}
}
