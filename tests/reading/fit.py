"""Fits the weights of `gaai/reading/doubts.py`, and prints them: `python -m tests.reading.fit`.

It learns from the readings judged in `tests/cases/judged.txt`, and from the labelled cases that are answered. Each
fifth of the judged readings is also scored by weights that were fitted without it.
"""

from gaai.checker import reader
from gaai.reading.doubts import DOUBTFUL, Signs, chance_from, signs
from gaai.reading.sentence import Sentence
from tests.logit import Trial, fit
from tests.test_cases import FOLDER, cases
from tests.test_readings import readings

FOLDS = 5
# The judged readings were picked for being hard, so an ordinary question counts for more than one of them.
LABELLED = 1.5


def judged():
    """Each question, the reading that was judged, and whether its answer met the question."""
    lines = (FOLDER / "judged.txt").read_text("utf-8").splitlines()
    rows = (line.split(" | ", 2) for line in lines if not line.startswith("#"))
    return [(question, restated, verdict == "good") for verdict, question, restated in rows]


def trial(question, restated=None, is_good=True):
    """None unless the question is still read as it was when it was judged."""
    sentence = reader().lexicon.sentence(question)
    reading = reader().parser.whole(sentence) if isinstance(sentence, Sentence) else None
    if reading and restated in (None, reading.request.question()) and (found := signs(sentence, reading)):
        return Trial([found], [not is_good])
    return None


def is_doubted(trial, weights):
    *worth, trust = weights
    return chance_from(worth, trial.evidence[0], trust) >= DOUBTFUL


if __name__ == "__main__":
    answered = (case for case in cases("questions") + cases("fresh") if "status" not in case)
    labelled = [*(trial(case["q"]) for case in answered), *(trial(*each.values[:2]) for each in readings())]
    known = [each._replace(weight=LABELLED) for each in labelled if each]
    hard = list(filter(None, (trial(*row) for row in judged())))
    doubted = {True: [], False: []}
    for fold in range(FOLDS):
        weights = fit(known + [each for at, each in enumerate(hard) if at % FOLDS != fold], len(Signs._fields))
        for each in hard[fold::FOLDS]:
            doubted[each.right[0]].append(is_doubted(each, weights))
    for name, marks in (("beside the point", doubted[True]), ("good", doubted[False])):
        print(f"# Doubted, of those {name}: {sum(marks)} of {len(marks)}")
    *worth, trust = fit(known + hard, len(Signs._fields))
    print(f"WORTH = {Signs(*worth)}\nTRUST = {trust}")
