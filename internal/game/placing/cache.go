package placing

// cache remembers what came of loading each record, failures included. The zero cache is ready.
type cache[T any] struct {
	byID map[uint32]loaded[T]
}

type loaded[T any] struct {
	value *T
	err   error
}

func (c *cache[T]) get(id uint32, load func(id uint32) (*T, error)) (*T, error) {
	result, found := c.byID[id]
	if !found {
		result.value, result.err = load(id)
		if c.byID == nil {
			c.byID = map[uint32]loaded[T]{}
		}
		c.byID[id] = result
	}
	return result.value, result.err
}
