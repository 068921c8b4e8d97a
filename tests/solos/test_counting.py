import random
import statistics

import pytest

from gaai.solos.counting import Played, summarise, tally

# Solo, phrase, pitch, beats, chord, beats to the change.
MADE_UP = [
    Played(1, 1, 65, 0.5, "Cj7", 4),  # F, the 11, falls to E
    Played(1, 1, 64, 1.0, "Cj7", 3.5),  # E is held exactly a beat
    Played(1, 1, 77, 0.99, "Cj7", 2.5),  # F an octave up, not quite held, ends the phrase
    Played(1, 2, 67, 2.0, "Cj7", 1),  # G is held on into the next chord
    Played(1, 2, 63, 0.5, "Bbj7", 4),  # Eb, the 11 of another root, is repeated
    Played(1, 2, 63, 0.5, "Bbj7", 3.5),
    Played(1, 2, 60, 4.0, "Cj7/E", 4),  # a slash bass, an extension and no chord: none is counted
    Played(1, 2, 60, 4.0, "Cj79", 4),
    Played(1, 2, 60, 4.0, "NC", 4),
    Played(1, 2, 69, 1.5, "F#-7", 2),  # A, the b3, ends the solo
    Played(2, 2, 66, 0.5, "F#-7", 2),
]


def nonzero(counts):
    return {semitones: count for semitones, count in enumerate(counts) if count}


def test_a_made_up_solo_counted_by_hand():
    tallies = tally(MADE_UP)
    assert {suffix: list(solos) for suffix, solos in tallies.items() if solos} == {"maj7": [1], "m7": [1, 2]}
    major = tallies["maj7"][1]
    assert nonzero(major.played) == {4: 1, 5: 4, 7: 1}
    assert nonzero(major.held) == {4: 1, 7: 1}
    assert nonzero(major.held_within) == {4: 1}
    assert {start: nonzero(row) for start, row in enumerate(major.next) if any(row)} == {4: {5: 1}, 5: {4: 1, 5: 1}}
    minor = tallies["m7"][1]
    assert (nonzero(minor.played), nonzero(minor.held_within), any(map(any, minor.next))) == ({3: 1}, {3: 1}, False)


def summarised(notes, resamples=400):
    return summarise("maj7", list(tally(notes)["maj7"].values()), resamples, random.Random(1).random)


def test_shares_of_the_made_up_solo():
    family = summarised(MADE_UP)
    third, eleventh = family.degrees[4], family.degrees[5]
    assert (family.solos, family.notes, family.held) == (1, 6, 2)
    assert (eleventh.share.value, eleventh.held_share.value) == (pytest.approx(400 / 6, abs=1e-3), 0)
    assert (third.held_share.value, third.hold.value, third.hold_within.value) == (50, 3, 6)
    assert (third.usual_next, third.next_share.value, eleventh.next_share.value) == (5, 100, 50)


def solos_of(pitches_by_solo):
    return [Played(solo, 1, pitch, 1, "Cj7", 4) for solo, pitches in enumerate(pitches_by_solo) for pitch in pitches]


def test_it_is_solos_that_are_resampled_not_notes():
    """The same 800 notes: shared out evenly they leave no doubt, but clumped they are worth only 40."""
    even = summarised(solos_of([[60, 67] * 10] * 40)).degrees[0].share
    clumped = summarised(solos_of([[60] * 20, [67] * 20] * 20), 2000).degrees[0].share
    assert even == (50, 50, 50)
    forty_coins = statistics.NormalDist(50, 50 / 40**0.5)
    assert clumped == pytest.approx((50, forty_coins.inv_cdf(0.025), forty_coins.inv_cdf(0.975)), abs=2.5)
