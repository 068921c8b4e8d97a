"""Chords as a bassist plays them: the root, or the arpeggio."""

from dataclasses import replace

from gaai.answer import Answer, Exhibits, Offer, Status
from gaai.answers import solve
from gaai.answers.fretted import HANDBOOK, each_once, neck_facts, place_name, played_facts, where
from gaai.exhibits import Mark, Staff, Step, Tab
from gaai.prose import capital, show, spaced
from gaai.requests.guitar import PlayChords
from gaai.requests.positions import InPosition
from gaai.theory.chords import bass_of
from gaai.theory.guitar.fretted import Fretted, Place
from gaai.theory.guitar.melodies import placed
from gaai.theory.notes import Note, at_midi


def on_bass(asked: PlayChords, bass: Fretted) -> Answer:
    return _arpeggio(asked, bass) if len(asked.chords) == 1 else _roots(asked, bass)


def _arpeggio(asked: PlayChords, bass: Fretted) -> Answer:
    (chord,), wish = asked.chords, asked.constraint
    plain = replace(chord, bass=None)
    answer = solve(InPosition(plain, wish.near_fret, root_string=wish.bass_string, instrument=bass))
    if answer.status is not Status.ANSWERED:
        return answer
    headline = answer.headline
    if chord.bass:
        note = at_midi(chord.bass, bass.compass.start)
        place = place_name(bass, placed([note], bass, wish.near_fret)[0])
        headline = f"Under {show(chord)}, play {show(chord.bass)}: {place}. {headline}"
    reason = "A bassist plays the root, or the chord's notes one at a time: so low, they are muddy together."
    return replace(
        answer,
        headline=headline,
        facts={**answer.facts, **played_facts(chord)},
        explanation=[reason, *answer.explanation],
        lesson=f"{HANDBOOK}bass-guitar",
    )


def _roots(asked: PlayChords, bass: Fretted) -> Answer:
    chords, wish = asked.chords, asked.constraint
    roots = [bass_of(chord) for chord in chords]
    notes, places = (
        _on_one_string(roots, bass, wish.bass_string) if wish.bass_string else _near(roots, bass, wish.near_fret)
    )
    listing = each_once(f"{show(chord)}, {place_name(bass, at)}" for chord, at in zip(chords, places, strict=True))
    marks = (Mark(note, place=place) for note, place in zip(notes, places, strict=True))
    steps = tuple(Step((mark,), show(chord)) for mark, chord in zip(marks, chords, strict=True))
    return Answer(
        headline=f"{capital(where(bass).strip())}, play each chord's bass note: {listing}.",
        facts={"chords": chords, **neck_facts(bass), "notes": roots},
        explanation=[f"The line is {spaced(roots)}. To fill it out, add each chord's fifth, and then its third."],
        suggestions=[Offer(f"the arpeggio of {show(chords[0])}", replace(asked, chords=chords[:1]))],
        lesson=f"{HANDBOOK}bass-guitar",
        exhibits=lambda: Exhibits(
            [Tab("The bass notes", steps, bass)], [Staff("The bass notes", steps, clef=bass.clef)]
        ),
    )


def _near(roots: list[Note], bass: Fretted, fret: int | None) -> tuple[list[Note], tuple[Place, ...]]:
    notes = [at_midi(root, bass.compass.start + (fret or 0)) for root in roots]
    return notes, placed(notes, bass, fret)


def _on_one_string(roots: list[Note], bass: Fretted, number: int) -> tuple[list[Note], tuple[Place, ...]]:
    opened = bass.string_numbered(number).midi
    notes = [at_midi(root, opened) for root in roots]
    return notes, tuple(Place(len(bass.strings) - number, note.midi - opened) for note in notes)
