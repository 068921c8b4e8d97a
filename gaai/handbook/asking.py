"""How a question is put: which of its sentences ask, for what kind of answer, and about which notes."""

import re

# The first that fits, so "why is it called that" asks why.
_KINDS = {
    "why": re.compile(r"\b(why|how come|what makes|reason|point of)\b"),
    "count": re.compile(r"\bhow (many|long)"),
    "difference": re.compile(r"differ|\bvs\b|versus|same as"),
    "name": re.compile(r"called|(name|word|term) for|do you call"),
    "how": re.compile(r"\bhow\b(?! about)|\bway to|tips|trick"),
    "when": re.compile(r"\b(when|where) (do|is|should|would|to)(?!.*\ballowed)"),
    "what": re.compile(r"\bwh(at|ich)|\bw(at|ut|tf)\b|defin|explain|\bmean|plain (words|english)"),
    "whether": re.compile(
        r"(^|[,.?] |so |but )(is|are|do|does|can|could|should|must|would|will|am)(n.?t)?\b|\ballowed"
    ),
}
_SENTENCE = re.compile(r"[^.?!]+[.?!]*")
_ASKS = re.compile(r"(?i)\?|\b(why|how|what|which)\b")
# The words that make a thing the reader's own, and not any such thing.
DEFINITE = "the|this|that|these|those|it|its|my|our|your"
# Each asks no more than what its one group means.
_DEFINITIONS = tuple(
    re.compile(rf"(?i){pattern}")
    for pattern in (
        r"\bhow do(?:es)? (.+) work\W*$",
        rf"(?:^|[.!?] )what(?:['’]?s| is| are) (?!(?:{DEFINITE})\b)([^.!?]*\w)(?<! for)\W*$",
        r"\b(?:seeing|hearing|saw|heard|used|meant by) the (?:word|term) (.+?)(?:[,.?]| and |$)",
        r"\b(?:about|mention\w*|says|saying|said) ([^.!?]+)[.!,] what (?:does \w+ mean|is that|are they)\W*$",
        r"^(?:show me|draw) (.+)",
        r"^i (?:don['’]?t|do not) (?:understand|get) (.+)",
        r"^(.+ (?:of|in) a (?:song|piece))\W*$",
    )
)
_SETTING = re.compile(r"(?i) (in (jazz|pop|rock|classical)( music)?|(of|in) a (song|piece))\W*$")
_PITCH_NAME = re.compile(r"\b[A-G][#b]*(?:(?:maj|min|m|dim|aug|sus|add)?\d[\w#]*|m|dim|aug|sus)?(?![\w#])")
_ARTICLE = re.compile(r"(^|[.?!] )A(?= [a-z])")


def without_its_story(text: str) -> str:
    """The sentences that ask, or all of them if none plainly does.

    >>> without_its_story("I took up the banjo in May. What is a drone? Thanks.")
    'What is a drone?'
    """
    return "".join(filter(_ASKS.search, _SENTENCE.findall(text))).strip() or text


def kind_of(question: str) -> str:
    """
    >>> kind_of("How come it's called perfect?"), kind_of("can I double the third"), kind_of("hemiola")
    ('why', 'whether', '')
    """
    lowered = question.lower()
    return next((kind for kind, pattern in _KINDS.items() if pattern.search(lowered)), "")


def to_be_defined(question: str) -> list[str]:
    """Its words that may be a term whose meaning is all that is wanted. Beside notes or chords, more is.

    >>> to_be_defined("I took up the banjo in May. What is a drone?"), to_be_defined("I don't get modes in jazz")
    (['a drone'], ['modes'])
    """
    found = (pattern.search(question) for pattern in _DEFINITIONS)
    return [] if pitch_names(question) else [_SETTING.sub("", each[1]) for each in found if each]


def pitch_names(text: str) -> set[str]:
    """With what follows each root, so that D7 is not D.

    >>> sorted(pitch_names("A friend plays E flat over D7"))
    ['D7', 'Eb']
    """
    signed = re.sub(r"(?i)[ -]?(sharp|♯)", "#", re.sub(r"(?i)[ -]?(flat|♭)", "b", text))
    return set(_PITCH_NAME.findall(_ARTICLE.sub("", signed)))
