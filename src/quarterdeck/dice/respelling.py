"""Words and other tools' notation that belong to a roll's sum, and our spelling of them."""

import re

# Each pattern's replacement is only ever suggested. Nothing is rolled on the strength of it.
_SPELLINGS = (
    (r"\b1?d20(.*?)\s*(?:with )?dis(?:adv\w*)?\b", r"2d20kl\1"),
    (r"\b1?d20(.*?)\s*(?:with )?adv(?:antage)?\b", r"2d20kh\1"),
    (r"^([0-9]+)\s*(?:dice\s*)?raises$|^raises\s*([0-9]+)$", r"raises(\1\2)"),
    (r"^([0-9]+)d10\s+for raises$", r"raises(\1)"),
    (r"^([0-9]+)\s*keep\s*(?=[0-9])", r"\1k"),
    (r"\s*\b(?:plus|add|and)\b\s*", "+"),
    (r"\s*\b(?:minus|less)\b\s*", "-"),
    (r"\s*\btimes\b\s*", "*"),
    (r"\s*\b(?:doubled?|twice)$", "*2"),
    (r"\s*\b(?:half|halved)$", "/2"),
    (r"\s*(?:drop|discard|remove)(?: the)? highest\s*", "dh"),
    (r"\s*(?:drop|discard|remove)(?: the)?(?: lowest)?\s*", "dl"),
    (r"\s*(?:keep|take|pick)(?: the)? (?:lowest|lower|worst)\s*", "kl"),
    (r"\s*(?:keep|take|pick)(?: the)?(?: highest| higher| best)?\s*", "kh"),
    (r"(k\s*[0-9]+)\s*(?:no|without) explo\w*", r"\1n"),
    (r"\s*(?:explod\w*|\bie\b|(?<=[0-9])ie)\s*", "!"),
    (r"\s*reroll(?:ing)?\s*([0-9]+)s?", r"ro\1"),
    (r"\s*cs(?=[<>=])", ""),
    (r"(?<=[0-9])\s*t(?=[0-9])", ">="),
    # Words after a die, as in "2d6 fire + 3", are left out of the suggestion.
    (r"(?<=[0-9])(?:\s+(?!raises|vs|\w*adv)[^\W\d_]{2,})+\s*(?=[-+*/]|$)", ""),
)
# Words that say how to roll. Those for signs are also in French, Spanish, Portuguese and German.
_RULES = re.compile(
    r"\b(?:plus|minus|times|twice|doubled|tripled|halved|half(?!-)|squared|divided|highest|lowest"
    r"|(?:dis)?adv(?:antage)?|re-?roll\w*|explod\w*|explosions|successes|for raises"
    r"|(?:keep|take|pick|drop)(?: the)? (?:high|low|best|worst)\w*|and (?:one|two|three|four|five)"
    r"|moins|fois|(?:dés)?avantage|más|menos|(?:des)?ventaja|mais|vezes|mal|vorteil|nachteil)\b",
    re.IGNORECASE,
)
_SIGNS = re.compile(r"[\d+*×÷/<>=≤≥−@^¼½¾²³\u2795\u2796✖]|(?:^|\s)[-–—]")
_AT_THE_START = re.compile(
    r"[!%()\[\]{}]|(?:add|and|less|keep|drop|reroll\w*|explod\w*|explosions?|double|half|highest|lowest"
    r"|best|worst|adv|dis|disadv|raises?|min|max|vs|count)\b|[dkhlrofnexwgsti]{1,2}$",
    re.IGNORECASE,
)


def names_a_rule(words: str) -> bool:
    return bool(_RULES.search(words))


def could_change_the_total(words: str) -> bool:
    return names_a_rule(words) or bool(_SIGNS.search(words) or _AT_THE_START.match(words))


def respelled(text: str) -> str:
    for pattern, ours in _SPELLINGS:
        text = re.sub(pattern, ours, text, flags=re.IGNORECASE)
    return text
