// Package audit reads every record of the kinds that are used, to learn whether a player's files
// can be read. Its memory does not grow with the files.
package audit

import (
	"slices"

	"slopelab/internal/base/cores"
	"slopelab/internal/game/archive"
	"slopelab/internal/game/records"
)

const (
	maxListed = 40
	batchSize = 2048

	lastRetailCell   = 982
	lastRetailPortal = 2072
)

// Report is what an audit found.
type Report struct {
	Files    []File
	Failures int     // of records, and of parts of an index
	First    []error // the first few of them
}

// File is what was found in one archive.
type File struct {
	Name                  string
	Size                  int64
	HasIteration          bool
	Iteration, LastRetail int
	Counts                []Count
}

// Count is how the records of one kind fared.
type Count struct {
	Kind         records.Kind
	Read, Failed int
}

type auditor struct {
	report      Report
	done, total int
	progress    func(done, total int)
}

// Run calls progress now and then, with numbers of records.
func Run(files records.Files, progress func(done, total int)) Report {
	a := auditor{progress: progress}
	a.total = countUsed(files.Cell, records.CellKinds) + countUsed(files.Portal, records.PortalKinds)
	progress(0, a.total)
	a.audit(files.Cell, records.CellKinds, lastRetailCell)
	portal := a.audit(files.Portal, records.PortalKinds, lastRetailPortal)

	// No place opens without the region, so its absence is a failure too.
	if region := portal.count(records.RegionID); region.Read+region.Failed == 0 {
		region.Failed++
		a.fail(files.Portal.Fault(records.RegionID, archive.ErrMissing))
	}
	return a.report
}

func countUsed(source *archive.Archive, kinds []records.Kind) int {
	total := 0
	for entry, err := range source.Entries() {
		if err == nil && slices.ContainsFunc(kinds, func(k records.Kind) bool { return k.Has(entry.ID) }) {
			total++
		}
	}
	return total
}

// count is the tally that a record belongs to, or nil if its kind is not used.
func (f File) count(id uint32) *Count {
	for i := range f.Counts {
		if f.Counts[i].Kind.Has(id) {
			return &f.Counts[i]
		}
	}
	return nil
}

func (a *auditor) audit(source *archive.Archive, kinds []records.Kind, lastRetail int) File {
	file := File{Name: source.Name(), Size: source.Size(), LastRetail: lastRetail}
	for _, kind := range kinds {
		file.Counts = append(file.Counts, Count{Kind: kind})
	}
	if iteration, err := records.Iteration(source); err != nil {
		a.fail(err)
	} else {
		file.HasIteration = true
		file.Iteration = iteration
	}

	var batch []job
	for entry, err := range source.Entries() {
		if err != nil {
			a.fail(err)
			continue
		}
		if count := file.count(entry.ID); count != nil {
			batch = append(batch, job{entry: entry, count: count})
		}
		if len(batch) == batchSize {
			a.finish(source, batch)
			batch = batch[:0]
		}
	}
	a.finish(source, batch)
	a.report.Files = append(a.report.Files, file)
	return file
}

type job struct {
	entry archive.Entry
	count *Count
	err   error
}

// finish reads a batch on all cores, but tallies it in order, so that the report is always the same.
func (a *auditor) finish(source *archive.Archive, batch []job) {
	cores.Each(len(batch), 0, func(i int) { batch[i].err = check(source, batch[i].entry, batch[i].count.Kind) })
	for _, j := range batch {
		if j.err != nil {
			j.count.Failed++
			a.fail(j.err)
		} else {
			j.count.Read++
		}
	}
	a.done += len(batch)
	a.progress(a.done, a.total)
}

func check(source *archive.Archive, entry archive.Entry, kind records.Kind) error {
	data, err := source.Read(entry)
	if err != nil {
		return err
	}
	if err := kind.Check(entry.ID, data); err != nil {
		return source.Fault(entry.ID, err)
	}
	return nil
}

func (a *auditor) fail(err error) {
	a.report.Failures++
	if len(a.report.First) < maxListed {
		a.report.First = append(a.report.First, err)
	}
}
