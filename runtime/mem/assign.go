package mem

// Assign sets *p to a void pointer, for generic code that cannot name the type that p points to.
func (p *Ptr[T]) Assign(v Void) { *p = Cast[T](v) }
