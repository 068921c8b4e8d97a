"""The commonest question on a forum, in whatever words: what is that one chord doing in my song?"""

from gaai.questions.chord_roles import meant_among
from gaai.questions.stories import PUZZLING, Story, as_a_key, home_in, names_a_key
from gaai.reading import english
from gaai.reading.sentence import Sentence
from gaai.requests.progression import RoleAmong, RoleInKey
from gaai.theory.chords import Chord
from gaai.theory.harmony.numerals import Numeral
from gaai.theory.songs import song_of

_EXPLAINING = english.words_in(
    "why role function functions purpose principle theory notate notated label labelled labeled numeral borrowed"
)
_NAMING = english.words_in("call called name term write")
# What the chord's role speaks to: its place in the key, and its effect. Any other word may ask for something else.
_OF_ITS_ROLE = english.words_in("""
    chord song progression key tonic dominant secondary diatonic major minor outside parallel resolve resolution lead
    move choose rather instead than vs versus behind fit sit feel sad dark bright sweet beautiful great natural strong
    smooth comfortable comfortably nice well better never reason insight technique tritone sub substitute
    substitution passing different
    """)
_ALLOWED = english.CHATTER | _EXPLAINING | _NAMING | _OF_ITS_ROLE
_OF_THE_HANDS = english.words_in("play playing sing singing")
_POINTING = english.words_in("it that this")


def role_asked(question: Sentence, story: Story) -> RoleAmong | RoleInKey | None:
    """The chord is the first that the question names, or else the one that the story singled out."""
    if not (story.chords or story.home) or not _asks_for_a_role(question, story):
        return None
    items = [item for item in question.items if item.span.is_pitched]
    played = [item for item in items if not names_a_key(item)]
    if any(Chord not in item.span.readings or item.company > 2 for item in played):
        return None
    is_pointed_to = not _POINTING.isdisjoint(question.line.words)
    chord = played[0].span.value(Chord) if played else story.singled_out if is_pointed_to else None
    home = next((home_in(item) for item in items if names_a_key(item)), story.home)
    if len(story.chords) > 1:
        chord = meant_among(chord, story.chords)
        return RoleAmong(song_of(story.chords), chord, home) if chord else None
    key = as_a_key(home)
    is_alone = len({*story.chords, *(item.span.value(Chord) for item in played)}) == 1
    return RoleInKey(chord, key) if chord and key and is_alone else None


def _asks_for_a_role(question: Sentence, story: Story) -> bool:
    """A numeral that is put forward asks for one too."""
    words = question.line.words
    said = {words[at] for at in question.content - question.in_spans}
    is_all_of_its_role = all(english.is_form_of(word, _ALLOWED) for word in said) and _OF_THE_HANDS.isdisjoint(said)
    if story.notes or not is_all_of_its_role:
        return False
    offers_a_numeral = any(Numeral in span.readings and not span.soft for span in question.spans)
    asks_how_so = " ".join(words).startswith(("how is it", "how come"))
    return offers_a_numeral or asks_how_so or not said.isdisjoint(_EXPLAINING | _NAMING | PUZZLING)
