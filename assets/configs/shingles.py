import json
import unicodedata
from typing import Any

import regex

SHINGLE, UNIT, SIGNS = __SHINGLE__, __UNIT__, __SIGNS__

# In these scripts each character is a word.
UNSPACED = r"\p{Han}\p{Hira}\p{Kana}\p{Thai}\p{Lao}\p{Khmer}\p{Mymr}"
LETTER = r"[\p{L}\p{N}_--[" + UNSPACED + "]]"
MORE = r"[\p{M}" + LETTER + "]"
SIGN = {
    "none": "",
    "symbols": r"|\p{S}|[-*/](?=\s*(?:[0-9]|[a-z](?!" + MORE + ")))",
    "all": r"|\p{S}|\p{P}",
}
WORD = LETTER + MORE + r"*|[\p{L}\p{N}]\p{M}*" + SIGN[SIGNS]
# A list is a set of items, unless it is a chat with one of these keys.
TURN_TEXTS = ("content", "value", "text")


def shingles(text: Any) -> set[str]:
    if hasattr(text, "tolist"):  # from NumPy or pandas
        text = text.tolist()
    if isinstance(text, (list, tuple, set, frozenset)):
        turns = [item for item in text if isinstance(item, dict)]
        keys = [k for k in TURN_TEXTS if any(k in turn for turn in turns)]
        if not keys:
            return {json.dumps(item) for item in text}
        text = "\n".join(str(turn.get(keys[0]) or "") for turn in turns)
    if repr(text) in ("None", "nan", "<NA>"):
        return set()
    parts = (
        words(str(text)) if UNIT == "word" else " ".join(words(str(text)))
    )
    runs = zip(*(parts[skip:] for skip in range(min(SHINGLE, len(parts)))))
    return {" ".join(run) for run in runs}


def words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).casefold()
    text = unicodedata.normalize("NFKC", regex.sub(r"\p{DI}", "", text))
    return regex.findall(WORD, text, regex.V1)
