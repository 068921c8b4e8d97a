"""The key of a progression: each of the 24 keys earns points for seven things that a musician listens for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gaai.theory.chords import Chord, family, is_dominant
from gaai.theory.harmony.cadences import (
    Cadence,
    CadenceKind,
    Centre,
    changes,
    falls_a_fifth,
    find_cadences,
    following,
    is_two_five,
    modes_as_tonic,
)
from gaai.theory.harmony.tones import core, is_diminished
from gaai.theory.keys import Key
from gaai.theory.notes import Note, respelled
from gaai.theory.scales import SEMITONES

# The points for each of `KeyGuess.measures`.
WEIGHTS = {"tonic": 10, "fit": 8, "cadences": 6, "start": 3, "plagal": 3, "last_resolution": 2, "end": 1}
# A dominant earns one for being prepared, one more if by the mode's own ii, and one more for then resolving.
# The Aeolian cadence is a full one with bVII in the dominant's place.
CADENCE_STRENGTH = {
    CadenceKind.HALF: 1,
    CadenceKind.FULL: 2,
    CadenceKind.AEOLIAN: 2,
    CadenceKind.TWO_FIVE: 2,
    CadenceKind.TWO_FIVE_ONE: 3,
}
# A runner-up within this many points is worth naming.
CLOSE = 2

_SCALES = {"major": SEMITONES["major"], "minor": SEMITONES["natural minor"]}
_FOURTH, _FIFTH, _LEADING_TONE = 5, 7, 11
# The degrees that commonly get a dominant of their own.
_TARGETS = {"major": {0, 2, 4, 5, 7, 9}, "minor": {3, 5, 7, 8, 10}}


@dataclass(frozen=True, slots=True, kw_only=True)
class KeyGuess:
    """A key and the evidence for it. Counts are of chords as written, repeats included."""

    key: Key
    length: int
    # How often the root changes.
    changes: int
    # Chords of the key. In minor they include V and vii°; in a blues, I7 and IV7.
    fitting: int
    # Chords from outside that the key often takes in: borrowed chords and secondary dominants.
    colouring: int
    on_tonic: int
    # Those of the tonic chords that are at rest: not a dominant seventh, a suspension or the ii of a ii–V.
    resting: int
    cadences: tuple[Cadence, ...]
    starts_on_tonic: bool
    # The last chord, leaving aside a closing turnaround.
    ends_on_tonic: bool
    # The last dominant seventh to come to rest does so on the tonic, or the chords end on the key's ii–V.
    resolves_last: bool
    # Both I and IV appear as dominant sevenths, and I mostly so.
    blues: bool

    @property
    def measures(self) -> dict[str, float]:
        """What is weighed. The time on the tonic is a square root, for its first bars tell the most."""
        return {
            "fit": (self.fitting + self.colouring / 2) / self.length,
            "tonic": ((self.on_tonic + self.resting) / 2 / self.length) ** 0.5,
            "cadences": sum(CADENCE_STRENGTH.get(each.kind, 0) for each in self.cadences) / max(self.changes, 1),
            "start": self.starts_on_tonic,
            "plagal": any(each.kind is CadenceKind.PLAGAL for each in self.cadences),
            "last_resolution": self.resolves_last,
            "end": self.ends_on_tonic,
        }

    @property
    def score(self) -> float:
        return round(sum(WEIGHTS[name] * measure for name, measure in self.measures.items()), 6)


class _Heard(NamedTuple):
    """A distinct chord, reduced to what the key finder needs, and how often it comes."""

    root: int
    pitches: frozenset[int]
    tonic_of: tuple[str, ...]
    dominant: bool
    can_lead: bool
    times: int


def rank_keys(chords: Sequence[Chord]) -> tuple[KeyGuess, ...]:
    """All 24 keys, best first. Ties go to major, then to the tonic nearest above the first root.

    >>> [str(rank_keys([*map(Chord.parse, text.split())])[0].key) for text in ("Ebm7 Ab7", "Am F C G", "C G Am F")]
    ['Db major', 'A minor', 'C major']
    """
    if not chords:
        raise ValueError("A key can't be found without chords.")
    heard = [_hear(chord, times) for chord, times in Counter(chords).items()]
    passing = _passing_twos(chords)
    stable = [chord for chord, passes in zip(chords, passing, strict=True) if not (passes or is_dominant(chord))]
    resting = Counter(centres[0] for chord in stable if len(centres := _centres(chord)) == 1)
    last = next((chord for chord in reversed(stable) if not is_diminished(chord)), chords[-1])
    first_of, last_of, resolved = _centres(chords[0]), _centres(last), _last_resolution(chords, passing)
    cadences, moves, blues_on = find_cadences(chords), len(changes(chords)), blues_tonics(chords)
    tonics, guesses = _tonics(chords), []
    for mode in _SCALES:
        for tonic in tonics:
            centre = (tonic.pitch_class, mode)
            blues = mode == "major" and centre[0] in blues_on
            fitting, colouring = _fit(heard, centre, blues)
            guess = KeyGuess(
                key=Key(tonic, mode),
                length=len(chords),
                changes=moves,
                fitting=fitting,
                colouring=colouring,
                on_tonic=sum(each.times for each in heard if each.root == centre[0] and mode in each.tonic_of),
                resting=resting[centre],
                cadences=tuple(cadences.get(centre, ())),
                starts_on_tonic=centre in first_of,
                ends_on_tonic=centre in last_of,
                resolves_last=centre in resolved,
                blues=blues,
            )
            guesses.append(guess)
    return tuple(sorted(guesses, key=lambda guess: -guess.score))


def is_close(best: KeyGuess, runner_up: KeyGuess) -> bool:
    """A relative key is also close when the opening chord may be all that parts them, as in the loop Am F C G."""
    gap = round(best.score - runner_up.score, 6)
    return gap < CLOSE or (runner_up.key == best.key.relative and gap <= WEIGHTS["start"])


def blues_tonics(chords: Sequence[Chord]) -> set[int]:
    """The pitch classes on which these chords could be a blues: I is mostly a dominant seventh, and IV7 appears."""
    sevenths = Counter(chord.root.pitch_class for chord in chords if is_dominant(chord))
    majors = Counter(chord.root.pitch_class for chord in chords if family(chord) in ("", "maj7"))
    return {root for root in sevenths if sevenths[root] >= majors[root] and (root + _FOURTH) % 12 in sevenths}


def _hear(chord: Chord, times: int) -> _Heard:
    can_lead = family(chord) in ("", "7")
    return _Heard(chord.root.pitch_class, core(chord), modes_as_tonic(chord), is_dominant(chord), can_lead, times)


def _centres(chord: Chord) -> list[Centre]:
    return [(chord.root.pitch_class, mode) for mode in modes_as_tonic(chord)]


def _tonics(chords: Sequence[Chord]) -> list[Note]:
    """The twelve tonics from the first root up, spelled as roots most often are, or else near them by fifths."""
    roots = Counter(chord.root for chord in chords)
    written = {root.pitch_class: root for root, _ in reversed(roots.most_common())}
    middle = sorted(root.fifths for root in roots)[(len(roots) - 1) // 2]
    pitches = [(chords[0].root.pitch_class + step) % 12 for step in range(12)]
    return [written.get(pitch) or respelled(pitch, middle) for pitch in pitches]


def _fit(heard: Sequence[_Heard], centre: Centre, blues: bool) -> tuple[int, int]:
    """How many chords belong to a key, and how many more are usual guests in it."""
    tonic, mode = centre
    own, minor = ({(tonic + step) % 12 for step in _SCALES[each]} for each in (mode, "minor"))
    with_leading_tone = own | {(tonic + _LEADING_TONE) % 12}
    fitting = colouring = 0
    for chord in heard:
        degree = (chord.root - tonic) % 12
        if mode == "major":
            fits = chord.pitches <= own or (blues and chord.dominant and degree in (0, _FOURTH))
            borrowed = chord.pitches <= minor
        else:
            scale = with_leading_tone if degree in (_FIFTH, _LEADING_TONE) else own
            fits = chord.pitches <= scale or (degree == 0 and mode in chord.tonic_of)
            borrowed = degree == _FOURTH and "major" in chord.tonic_of
        if fits:
            fitting += chord.times
        elif borrowed or (chord.can_lead and (degree + _FOURTH) % 12 in _TARGETS[mode]):
            colouring += chord.times
    return fitting, colouring


def _passing_twos(chords: Sequence[Chord]) -> list[bool]:
    """Whether each chord opens a ii–V that moves on. One that comes straight back is a vamp, and may be home."""
    nexts = following(chords)

    def passes(two: Chord, five: int | None) -> bool:
        if five is None or not is_two_five(two, chords[five]):
            return False
        return (after := nexts[five]) is None or chords[after].root.pitch_class != two.root.pitch_class

    return [passes(chord, five) for chord, five in zip(chords, nexts, strict=True)]


def _last_resolution(chords: Sequence[Chord], passing: Sequence[bool]) -> list[Centre]:
    """Where the last dominant seventh to settle does so. If none settles, where a closing ii–V would."""
    for index in reversed(range(1, len(chords))):
        five, one = chords[index - 1], chords[index]
        settles = not (is_dominant(one) or is_diminished(one) or passing[index])
        if settles and is_dominant(five) and falls_a_fifth(five, one):
            return _centres(one)
    for two, five in changes(chords)[-1:]:
        if is_two_five(two, five):
            return [((five.root.pitch_class + _FOURTH) % 12, "minor" if is_diminished(two) else "major")]
    return []
