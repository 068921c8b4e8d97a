"""The slips that typists make."""


def swaps(word: str) -> list[str]:
    """The word with two neighbouring letters changed round, which a typist seldom does to the first.

    >>> swaps("mdoe")
    ['mode', 'mdeo']
    """
    return [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(1, len(word) - 1)]


def undoubled(word: str) -> list[str]:
    """
    >>> undoubled("inclludde")
    ['includde', 'incllude']
    """
    return [word[:at] + word[at + 1 :] for at in range(1, len(word)) if word[at] == word[at - 1]]


def edit_distance(typed: str, word: str) -> int:
    """Letters added, dropped or changed, with a swap of neighbours counting as one."""
    rows = [list(range(len(word) + 1))]
    for i, letter in enumerate(typed, 1):
        row = [i]
        for j, other in enumerate(word, 1):
            best = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != other))
            swapped = i > 1 and j > 1 and letter == word[j - 2] and typed[i - 2] == other
            row.append(min(best, rows[-2][j - 2] + 1) if swapped else best)
        rows.append(row)
    return rows[-1][-1]
