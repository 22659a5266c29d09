package record

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/kommandant/kommandant/sim"
)

// Pledge binds a host to the dice that follow it, without showing them. The host
// commits to a secret before it has seen the players' shares, the dice come from
// both, and the secret is revealed when the game is over.
type Pledge struct {
	Commitment sim.Seed // the [Commitment] to the secret
	Shares     []sim.Seed

	secret *sim.Seed // only in the host's own save
}

type savedPledge struct {
	Commitment savedSeed   `json:"commitment"`
	Shares     []savedSeed `json:"shares"`
	Secret     *savedSeed  `json:"secret,omitempty"`
}

// Commitment returns what a host shows of a secret: its SHA-256.
func Commitment(secret sim.Seed) sim.Seed { return sha256.Sum256(secret[:]) }

var errSecret = errors.New("the secret is not the one that the host committed to")

func (p *Pledge) saved(secret *sim.Seed) *savedPledge {
	saved := &savedPledge{Commitment: savedSeed(p.Commitment), Secret: (*savedSeed)(secret)}
	for _, share := range p.Shares {
		saved.Shares = append(saved.Shares, savedSeed(share))
	}
	return saved
}

func (s *savedPledge) read() (*Pledge, error) {
	p := &Pledge{Commitment: sim.Seed(s.Commitment), secret: (*sim.Seed)(s.Secret)}
	if n := len(s.Shares); n < 1 || n > sim.SeatCount {
		return nil, fmt.Errorf("a pledge has 1 to %d shares, not %d", sim.SeatCount, n)
	}
	if p.secret != nil && Commitment(*p.secret) != p.Commitment {
		return nil, errSecret
	}
	for _, share := range s.Shares {
		p.Shares = append(p.Shares, sim.Seed(share))
	}
	return p, nil
}

func (p *Pledge) seed(secret sim.Seed) sim.Seed {
	mixed := secret[:]
	for _, share := range p.Shares {
		mixed = append(mixed, share[:]...)
	}
	return sha256.Sum256(mixed)
}

// cup returns the pledged dice, or nil if neither p nor the lines after it hold
// the secret.
func (p *Pledge) cup(after []*Line) *sim.Cup {
	secret := p.secret
	for i := 0; secret == nil && i < len(after) && after[i].Pledge == nil; i++ {
		secret = after[i].Reveal
	}
	if secret == nil {
		return nil
	}
	return sim.NewCup(p.seed(*secret))
}

// Pledge returns the pledge that the latest dice came from, or nil if they came
// from a plain seed.
func (r *Record) Pledge() *Pledge { return r.pledge }

func (r *Record) checkReveal(secret sim.Seed) error {
	switch p := r.pledge; {
	case p == nil:
		return errors.New("it reveals a secret, but the dice before it are not those of a pledge")
	case Commitment(secret) != p.Commitment:
		return errSecret
	}
	return nil
}

// Commit replaces the dice to come with those of a [Pledge].
func (s *Session) Commit(secret sim.Seed, shares []sim.Seed) error {
	p := &Pledge{Commitment: Commitment(secret), Shares: shares}
	_, err := s.add(savedLine{Pledge: p.saved(&secret)})
	if err == nil {
		s.game.Reseed(p.seed(secret))
	}
	return err
}

// Reveal shows everyone the secret of the last pledge, and so every die that it
// has given or will give.
func (s *Session) Reveal(secret sim.Seed) error {
	_, err := s.add(savedLine{Reveal: (*savedSeed)(&secret)})
	return err
}
