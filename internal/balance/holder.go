package balance

// Holder carries a study inside an exported type. Embedded under an unexported
// name, it adds nothing to that type's API, and [In] gets the findings out.
type Holder struct{ study *Study }

// Hold returns a holder of a study.
func Hold(study *Study) Holder { return Holder{study} }

func (h Holder) held() *Study { return h.study }

// In returns the findings of whatever embeds a [Holder], such as a balance.Result.
func In(result interface{ held() *Study }) *Report { return Of(result.held()) }
