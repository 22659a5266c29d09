package balance

// Holder lets other packages of this module reach the study inside a public type,
// such as the Result of sim/balance, without adding to that type's API. The type
// embeds a Holder under an unexported name, and [ReportOf] reads it.
type Holder struct{ study *Study }

// Hold returns a holder of a study.
func Hold(study *Study) Holder { return Holder{study} }

func (h Holder) held() *Study { return h.study }

// ReportOf returns the report of a value that embeds a [Holder].
func ReportOf(result interface{ held() *Study }) *Report { return NewReport(result.held()) }
