package syntax

import (
	"slices"

	"decuda/internal/source"
	"decuda/parse/internal/token"
)

// nextItem returns the next pragma, or the next item that parse accepts. parse returns nil for an empty item.
func (p *Parser) nextItem(parse func() Stmt) Stmt {
	for len(p.queue) == 0 {
		if p.cur == endOfRange {
			if p.input.ownsEnd() {
				p.queuePragmas(p.index)
			}
			if len(p.queue) == 0 {
				return nil
			}
			break
		}
		// A pragma can change how the checker sees what follows, so it goes out before that is parsed.
		if p.queuePragmas(p.index); len(p.queue) == 0 {
			p.parseItem(parse)
		}
	}
	item := p.queue[0]
	p.queue = p.queue[1:]
	return item
}

func (p *Parser) parseItem(parse func() Stmt) {
	start := p.index
	var item Stmt
	switch {
	case !p.guard(func() { item = parse() }):
		p.resync(start)
	case item != nil:
		if _, isChain := item.(*If); !isChain { // each link has its own comments already
			p.annotate(item.Common(), start)
		}
		p.queue = append(p.queue, item)
	}
	p.state = state{index: p.index, cur: p.word(p.index)}
	p.forgetLocals(0)
	p.bodies, p.failures, p.argLists = p.bodies[:0], nil, nil
}

// nextInList returns the next item of a list with commas, which an error ends.
func nextInList[T Stmt](p *Parser, parse func() T) (item T) {
	if p.cur == endOfRange {
		return item
	}
	start := p.index
	if !p.guard(func() {
		parsed := parse()
		if p.cur != endOfRange {
			p.expect(",")
		}
		p.annotate(parsed.Common(), start)
		item = parsed
	}) {
		p.seek(p.input.end)
	}
	return item
}

// resync moves past the item that began at start and has an error at the current token.
func (p *Parser) resync(start int) {
	i := start
	for i < p.input.end {
		word := p.word(i)
		i = p.after(i)
		if i > p.index && (word == ";" || word == "{") && p.word(i) != "else" && p.word(i) != "catch" {
			break
		}
	}
	p.seek(i)
}

func (p *Parser) queuePragmas(index int) {
	if len(p.pragmas) == 0 || index < p.pragmasFrom {
		return
	}
	p.pragmasFrom = index + 1
	for _, t := range p.pragmas[index] {
		pragma := &Pragma{Info: Info{Pos: t.Pos}, Text: t.Text}
		if t.Comments != nil {
			pragma.Comments = *t.Comments
		}
		p.queue = append(p.queue, pragma)
	}
}

// annotate gives info the comments of the tokens consumed from start on, and queues the pragmas among them.
// Those inside bodies wait until the body is opened.
func (p *Parser) annotate(info *Info, start int) {
	c := &info.Comments
	if start == p.input.start {
		c.Leading = p.input.opening()
	}
	if first := p.tokens[start].Comments; first != nil {
		c.Leading, c.BlankBefore = slices.Concat(c.Leading, first.Leading), first.BlankBefore
	}
	from := start
	for _, body := range p.bodies {
		if body.start < from || body.end > p.index {
			continue
		}
		if !body.braced {
			p.annotateTokens(c, start, from, body.start)
			from = body.end
			continue
		}
		p.annotateTokens(c, start, from, body.start-1)
		p.queuePragmas(body.start - 1)
		if body.start-1 > start {
			c.Trailing = append(c.Trailing, commentsOf(&p.tokens[body.start-1]).Leading...)
		}
		c.Trailing = append(c.Trailing, commentsOf(&p.tokens[body.end]).Trailing...)
		from = body.end + 1
	}
	p.annotateTokens(c, start, from, p.index)
	p.bodies = p.bodies[:0]
}

func (p *Parser) annotateTokens(c *source.Comments, first, from, to int) {
	for i := from; i < to; i++ {
		p.queuePragmas(i)
		if found := p.tokens[i].Comments; found != nil {
			if i != first {
				c.Trailing = append(c.Trailing, found.Leading...)
			}
			c.Trailing = append(c.Trailing, found.Trailing...)
		}
	}
}

func commentsOf(t *token.Token) source.Comments {
	if t.Comments == nil {
		return source.Comments{}
	}
	return *t.Comments
}
