"""What each chord does in a key: its role, its numeral, the chord that it points to, and its scale."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from gaai.theory.chord_scales import CATALOGUE, scale_in_key, usual_scales
from gaai.theory.chords import Chord, bass_of, family, is_dominant, sounding
from gaai.theory.harmony.cadences import following, is_two_five, leads_to
from gaai.theory.harmony.modes import BLUES, Tonality, is_blues
from gaai.theory.harmony.numerals import Numeral, chord_of, diatonic_chord, numeral_of
from gaai.theory.harmony.tones import core, is_diminished, is_major, is_minor, key_on, plain_triad
from gaai.theory.keys import Key
from gaai.theory.notes import Note, pitch_classes, semitones_above
from gaai.theory.scales import SEMITONES, Scale

# Semitones above a tonic or a root.
_SEMITONE, _FOURTH, _FIFTH, _SUBTONIC, _LEADING_TONE = 1, 5, 7, 10, 11
_TONE, _DOWN_A_SEMITONE = 2, 11


class Role(StrEnum):
    DIATONIC = "diatonic"
    # Not of the plain major or minor key, but of the mode that the music is in.
    MODAL = "modal"
    # V or vii° in a minor key, with the raised seventh.
    MINOR_DOMINANT = "minor_dominant"
    SECONDARY_DOMINANT = "secondary_dominant"
    RELATED_TWO = "related_two"
    SECONDARY_LEADING_TONE = "secondary_leading_tone"
    TRITONE_SUBSTITUTE = "tritone_substitute"
    BACKDOOR = "backdoor"
    # From the parallel key.
    BORROWED = "borrowed"
    # A minor key's chord with the raised sixth or seventh, such as imaj7 or #viø7.
    MELODIC_MINOR = "melodic_minor"
    PICARDY = "picardy"
    NEAPOLITAN = "neapolitan"
    BLUES = "blues"
    PASSING_DIMINISHED = "passing_diminished"
    COMMON_TONE_DIMINISHED = "common_tone_diminished"
    # Foreign to the key, but reached by its own dominant.
    PASSING_TONIC = "passing_tonic"
    CHROMATIC = "chromatic"


@dataclass(frozen=True, slots=True)
class Function:
    """A chord in its key. Its role rests on its root, third, fifth and seventh, so G7b9 is diatonic to C major."""

    chord: Chord
    key: Key
    numeral: Numeral
    role: Role
    # The chord that it points to: as written if the music goes there, and then `resolves` is true.
    target: Chord | None
    resolves: bool
    # Another usual name: II7 for V7/V, subV7 for bII7, iiø7/vi for a viiø7 that opens a ii–V.
    alias: Numeral | None
    scale: str | None
    # Its notes from outside the key, or outside its mode.
    foreign: tuple[Note, ...]


class _Place(NamedTuple):
    """A chord, and as much of its surroundings as its role depends on. The next chords are on other roots."""

    chord: Chord
    key: Key
    mode: str | None
    is_alone: bool
    next: Chord | None
    after_next: Chord | None

    @property
    def degree(self) -> int:
        return semitones_above(self.key.tonic, self.chord.root)

    def moves(self, semitones: int) -> bool:
        return self.next is not None and semitones_above(self.chord.root, self.next.root) == semitones

    def target(self, semitones: int) -> Chord | None:
        """The chord so far above: the next one if it is there, or else the key's own, if that can act as a tonic."""
        return self.next if self.moves(semitones) else _chord_at(self.key, self.chord.root.pitch_class + semitones)


_Reading = tuple[Role, Chord | None]
_BORROWINGS = (Role.BORROWED, Role.NEAPOLITAN)
_TONICISING = (Role.SECONDARY_DOMINANT, Role.RELATED_TWO)


def analyse(chords: Sequence[Chord], key: Key) -> tuple[Function, ...]:
    """The function of each chord. A chord given alone gets the one that it most often has in the key.

    >>> chords = [*map(Chord.parse, "C E7 Am F#m7b5 B7 Em Fm Db7 C".split())]
    >>> " ".join(str(function.numeral) for function in analyse(chords, Key.parse("C major")))
    'I V7/vi vi iiø7/iii V7/iii iii iv bII7 I'
    """
    return functions_of(chords, [Tonality(key, BLUES if is_blues(chords, key) else None)] * len(chords))


def functions_of(chords: Sequence[Chord], tonalities: Sequence[Tonality]) -> tuple[Function, ...]:
    """The function of each chord in the key and mode that are in force at it."""
    nexts = _onward(chords)
    is_alone = all(index is None for index in nexts)
    places = []
    for chord, tonality, index in zip(chords, tonalities, nexts, strict=True):
        later = None if index is None else nexts[index]
        ahead = (None if each is None else chords[each] for each in (index, later))
        places.append(_Place(chord, tonality.key, tonality.mode, is_alone, *ahead))
    functions = {place: _function(place) for place in set(places)}
    goals = {each.target for each in functions.values() if each.resolves and each.role in _TONICISING}
    found = (_as_goal(functions[place]) if place.chord in goals else functions[place] for place in places)
    return tuple(accumulate(found, _in_the_same_scale))


def _in_the_same_scale(last: Function, function: Function) -> Function:
    """One borrowed chord after another keeps to the notes of the first, if they hold it."""
    if last.role not in _BORROWINGS or function.role is not Role.BORROWED or last.scale is None:
        return function
    pitches = pitch_classes(Scale(last.chord.root, last.scale).notes)
    if not pitch_classes(sounding(function.chord)) <= pitches:
        return function
    return replace(function, scale=_mode_on(function.chord, pitches) or function.scale)


def _onward(chords: Sequence[Chord]) -> list[int | None]:
    """Where each chord goes next. A ii–V that is played twice goes where it does the second time."""
    nexts = following(chords)
    for five in reversed(range(1, len(chords) - 2)):
        is_repeated = chords[five - 1 : five + 1] == chords[five + 1 : five + 3]
        if is_repeated and is_two_five(chords[five - 1], chords[five]):
            nexts[five] = nexts[five + 2]
    return nexts


def _as_goal(function: Function) -> Function:
    is_at_rest = function.role is Role.CHROMATIC and not (is_dominant(function.chord) or is_diminished(function.chord))
    return replace(function, role=Role.PASSING_TONIC) if is_at_rest else function


def _function(place: _Place) -> Function:
    chord, key = place.chord, place.key
    tonality = Tonality(key, place.mode)
    own = pitch_classes(tonality.scale.notes)
    foreign = tuple(note for note in sounding(chord) if note.pitch_class not in own)
    if tonality.is_modal and not foreign:
        role = Role.DIATONIC if _is_in(chord, key) else Role.MODAL
        return Function(chord, key, numeral_of(chord, key), role, None, False, None, _mode_on(chord, own), ())
    role, target = _read(place)
    numeral, alias = _numerals(place, role, target)
    reached = place.after_next if _goal_of_two(place) else place.next
    resolves = target is not None and target == reached
    visited = _visited_key(target, key) if target and resolves and role in _TONICISING else None
    scale = _scale(chord, visited or key, role, target)
    if place.mode == BLUES:
        scale = _blues_scale(place, role) or scale
    return Function(chord, key, numeral, role, target, resolves, alias, scale, foreign)


def _mode_on(chord: Chord, pitches: frozenset[int]) -> str | None:
    steps = {(pitch - chord.root.pitch_class) % 12 for pitch in pitches}
    return next((name for name in (*CATALOGUE, *SEMITONES) if SEMITONES[name] == steps), None)


def _blues_scale(place: _Place, role: Role) -> str | None:
    """In a blues each seventh chord is at home in its own Mixolydian, with no note from the major key to keep."""
    return "mixolydian" if role is Role.BLUES and "mixolydian" in usual_scales(place.chord) else None


def _visited_key(target: Chord, key: Key) -> Key | None:
    """A cadence on to a major or minor chord from outside the key has left it for that chord's own."""
    is_its_five = target.root == key.notes[4] and family(target) != "maj7"
    if _is_in(target, key) or is_diminished(target) or is_dominant(target) or is_its_five:
        return None
    return key_on(target)


def _chord_at(key: Key, pitch: int) -> Chord | None:
    number = next((number for number, note in enumerate(key.notes, 1) if note.pitch_class == pitch % 12), None)
    chord = diatonic_chord(number, key) if number else None
    return chord if chord and not is_diminished(chord) else None


def _is_in(chord: Chord, key: Key) -> bool:
    return core(chord) <= pitch_classes(key.notes)


def _read(place: _Place) -> _Reading:
    chord, key = place.chord, place.key
    if place.degree == _FIFTH and (is_dominant(chord) or family(chord) in ("", "aug")):
        raised = key.mode == "minor" and is_major(chord)
        return Role.MINOR_DOMINANT if raised else Role.DIATONIC, place.target(_FOURTH)
    if _is_in(chord, key):
        return Role.DIATONIC, _goal_of_two(place)
    if goal := _goal_of_two(place):
        return Role.RELATED_TWO, goal
    if is_dominant(chord):
        return _read_seventh(place)
    if is_diminished(chord):
        return _read_diminished(place)
    return _read_triad(place) if family(chord) in ("", "aug") else (_colour(place), None)


def _goal_of_two(place: _Place) -> Chord | None:
    """Where a ii–V is heading, if this chord opens one whose dominant is from outside the key."""
    if place.next is None or not is_two_five(place.chord, place.next):
        return None
    five = place._replace(chord=place.next, next=place.after_next, after_next=None, mode=None)
    role, goal = _read(five)
    return goal if role in (Role.SECONDARY_DOMINANT, Role.TRITONE_SUBSTITUTE) else None


def _read_seventh(place: _Place) -> _Reading:
    major, degree = place.key.mode == "major", place.degree
    if place.mode == BLUES and degree in (0, _FOURTH):
        return Role.BLUES, None
    if place.moves(_FOURTH):
        return Role.SECONDARY_DOMINANT, place.next
    below = _chord_at(place.key, place.chord.root.pitch_class - 1)
    fifth_below = _chord_at(place.key, place.chord.root.pitch_class + _FOURTH)
    if place.moves(_DOWN_A_SEMITONE) and (below or not fifth_below):
        return Role.TRITONE_SUBSTITUTE, place.next
    if major and degree == _SUBTONIC:
        home = place.next is None or place.moves(_TONE)
        return (Role.BACKDOOR, place.target(_TONE)) if home else (Role.BORROWED, None)
    # Given alone, I7 is more often the dominant of IV.
    is_bluesy_tonic = degree == 0 and major and not place.is_alone
    if degree == _FOURTH or is_bluesy_tonic:
        return Role.BLUES if major else Role.MELODIC_MINOR, None
    if target := place.target(_FOURTH):
        return Role.SECONDARY_DOMINANT, target
    # A substitute is known by its slide down. A closing bII7 may yet make it, as the music goes round again.
    may_slide = place.is_alone or (degree == _SEMITONE and place.next is None)
    return (Role.TRITONE_SUBSTITUTE, below) if below and may_slide else (Role.CHROMATIC, None)


def _read_diminished(place: _Place) -> _Reading:
    chord, key = place.chord, place.key
    if place.degree == _LEADING_TONE:
        return Role.MINOR_DOMINANT if key.mode == "minor" else Role.BORROWED, place.target(_SEMITONE)
    if place.moves(_SEMITONE):
        return Role.SECONDARY_LEADING_TONE, place.next
    if (colour := _colour(place)) is not Role.CHROMATIC:
        return colour, None
    if place.next is None and (target := place.target(_SEMITONE)):
        return Role.SECONDARY_LEADING_TONE, target
    if family(chord) == "m7b5":
        return Role.CHROMATIC, None
    if place.next and semitones_above(bass_of(chord), bass_of(place.next)) in (_SEMITONE, _DOWN_A_SEMITONE):
        return Role.PASSING_DIMINISHED, place.next
    goal = key.triads[0] if place.degree == 0 else place.next
    shares_root = goal is not None and goal.root.pitch_class in core(chord)
    return (Role.COMMON_TONE_DIMINISHED, goal) if shares_root else (Role.CHROMATIC, None)


def _read_triad(place: _Place) -> _Reading:
    """Without a seventh, a major chord is heard as a dominant only if it goes where one would, or might yet."""
    colour, target = _colour(place), place.target(_FOURTH)
    if place.degree == 0:
        if place.next and leads_to(place.chord, place.next):
            return Role.SECONDARY_DOMINANT, target
        last = place.next is None and not place.is_alone
        return Role.PICARDY if colour is Role.BORROWED and last else colour, None
    deceptive = place.moves(_SEMITONE) and place.next is not None and _is_in(place.next, place.key)
    may_resolve = place.next is None or place.moves(_FOURTH) or deceptive
    if colour is Role.CHROMATIC and target and may_resolve:
        return Role.SECONDARY_DOMINANT, target
    return colour, None


def _colour(place: _Place) -> Role:
    """The role of a chord from outside the key that points at no other."""
    chord, key = place.chord, place.key
    if place.degree == _SEMITONE and family(chord) in ("", "maj7", "5"):
        return Role.NEAPOLITAN
    minor_four = key.mode == "major" and place.degree == _FOURTH and is_minor(chord)
    if minor_four or _is_in(chord, key.parallel):
        return Role.BORROWED
    steps = {(pitch - key.tonic.pitch_class) % 12 for pitch in core(chord)}
    return Role.MELODIC_MINOR if key.mode == "minor" and steps <= SEMITONES["melodic minor"] else Role.CHROMATIC


def _numerals(place: _Place, role: Role, target: Chord | None) -> tuple[Numeral, Numeral | None]:
    chord, plain = place.chord, numeral_of(place.chord, place.key)
    if target is None:
        return plain, None
    of = _as_target(target, place.key)
    distance = semitones_above(target.root, chord.root)
    if role is Role.TRITONE_SUBSTITUTE:
        return plain, Numeral(5, 0, chord.degrees, of, substitute=True)
    number = {_TONE: 2, _FIFTH: 5, _LEADING_TONE: 7}.get(distance)
    if of is None or number is None or role is Role.PASSING_DIMINISHED:
        return plain, None
    applied = replace(plain, number=number, alteration=0, of=of)
    return (plain, applied) if role is Role.DIATONIC else (applied, plain)


def _as_target(target: Chord, key: Key) -> Numeral | None:
    """A target's numeral as a triad, or None for the tonic. In a chain of dominants it is the key's own chord."""
    if target.root.pitch_class == key.tonic.pitch_class:
        return None
    own = _chord_at(key, target.root.pitch_class)
    as_written = is_minor(target) or family(target) == "maj7"
    return numeral_of(own if own and not as_written else plain_triad(target), key)


def _scale(written: Chord, key: Key, role: Role, target: Chord | None) -> str | None:
    """The scale that the key gives, or else the usual scale that suits the role, or else the one nearest the key."""
    chord = replace(chord_of(numeral_of(written, key), key), bass=written.bass)
    given = scale_in_key(written, key) or scale_in_key(chord, key)
    if not given and role in (Role.BORROWED, Role.PICARDY):
        given = scale_in_key(chord, key.parallel)
    if given:
        return given
    if role in (Role.TRITONE_SUBSTITUTE, Role.BACKDOOR):
        suited: tuple[str, ...] = ("lydian dominant",)
    elif role is Role.RELATED_TWO:
        suited = ("dorian", "locrian")
    elif is_dominant(chord):
        suited = ("phrygian dominant", "altered") if target and is_minor(target) else ("mixolydian",)
    else:
        suited = ()
    own = {semitones_above(chord.root, note) for note in key.notes}
    return min(usual_scales(chord), key=lambda name: (name not in suited, len(SEMITONES[name] - own)), default=None)
