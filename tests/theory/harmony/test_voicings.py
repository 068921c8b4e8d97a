import random
from itertools import combinations, pairwise, product

import pytest
from music21 import voiceLeading

from gaai.theory.chords import Chord, chord_on, sounding
from gaai.theory.harmony.voicings import BASS_RANGE, PARALLEL_COST, continuous_voices, upper_voicings
from gaai.theory.notes import note_at_fifths
from gaai.theory.omissions import essential_degrees
from gaai.theory.qualities import CHORD_TYPES


def voiced(text):
    return continuous_voices([Chord.parse(symbol) for symbol in text.split()])


def random_chords(rng, suffixes, count):
    return [chord_on(note_at_fifths(rng.randint(-5, 6)), rng.choice(suffixes)) for _ in range(count)]


def cost(path):
    total = 0
    for before, after in pairwise(path):
        total += sum(abs(start - end) for start, end in zip(before, after, strict=True))
        for low, high in combinations(range(len(before)), 2):
            interval = (before[high] - before[low]) % 12
            kept = interval in (0, 7) and (after[high] - after[low]) % 12 == interval
            total += PARALLEL_COST * (kept and before[low] % 12 != after[low] % 12)
    return total


def test_no_path_is_cheaper_by_brute_force():
    rng = random.Random(4)
    for _ in range(12):
        chords = random_chords(rng, ["", "m", "7", "m7", "5", "9", "dim7"], 3)
        layers = [
            [(bass, *upper) for bass in BASS_RANGE for upper in upper_voicings(chord, 3) if bass % 12 == root]
            for chord in chords
            for root in [chord.root.pitch_class]
        ]
        result = continuous_voices(chords)
        chosen = [[note.midi for note in voicing] for voicing in result.voicings]
        assert result.cost == cost(chosen) == min(map(cost, product(*layers)))
        assert result.cost == sum(change.semitones + PARALLEL_COST * len(change.parallels) for change in result.changes)


def test_every_voicing_is_its_chord_from_the_bass_up():
    rng = random.Random(5)
    extra = [Chord.parse(symbol) for symbol in ("D/F#", "C/Bb", "F/G", "G13b9#11", "Cb7", "B#dim7", "Em7/Eb")]
    for _ in range(25):
        chords = [*random_chords(rng, list(CHORD_TYPES), 4), rng.choice(extra)]
        voicings = continuous_voices(chords).voicings
        assert len({len(voicing) for voicing in voicings}) == 1
        for chord, voicing in zip(chords, voicings, strict=True):
            names, pitches = [note.in_octave(None) for note in voicing], [note.midi for note in voicing]
            assert names[0] == (chord.bass or chord.root)
            assert pitches == sorted(pitches)
            assert set(names) <= set(sounding(chord))
            for group in essential_degrees(chord.degrees):
                assert any(chord.root + degree in names for degree in group), chord


def test_a_two_five_one_holds_common_tones_and_drops_its_sevenths():
    changes = voiced("Dm7 G7 Cmaj7").changes
    assert [[(m.start.name, m.end.name) for m in change.sevenths] for change in changes] == [[("C", "B")], [("F", "E")]]
    assert [{motion.start.name for motion in change.common_tones} for change in changes] == [{"F"}, {"G", "B"}]


@pytest.mark.parametrize("text", ["G7 C", "G Cm", "Bdim7 Cm"])
def test_the_leading_tone_rises(text):
    (motion,) = voiced(text).changes[0].leading_tones
    assert (motion.start.name, motion.end.name) == ("B", "C")


def test_triads_a_step_apart_avoid_parallels():
    assert not any(change.parallels for change in voiced("C F G Am").changes)


def test_parallels_agree_with_music21():
    result = voiced("E5 G5 A5 C5 Dm7 Em7 F5")
    assert any(change.parallels for change in result.changes)
    for (before, after), change in zip(pairwise(result.voicings), result.changes, strict=True):
        theirs = set()
        for low, high in combinations(range(4), 2):
            notes = (before[high], after[high], before[low], after[low])
            quartet = voiceLeading.VoiceLeadingQuartet(*map(str, notes))
            theirs |= {(low, high, True)} if quartet.parallelFifth() else set()
            theirs |= {(low, high, False)} if quartet.parallelUnisonOrOctave() else set()
        assert {(each.lower.voice, each.upper.voice, each.fifths) for each in change.parallels} == theirs


def test_one_chord_or_none():
    assert (len(voiced("C").voicings), voiced("C").cost, voiced("").voicings) == (1, 0, ())
