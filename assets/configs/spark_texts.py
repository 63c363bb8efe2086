def content(records: DataFrame, fields: list[str]) -> Column:
    texts = []
    for path in fields:
        text = field(records, path)
        kind = records.select(text).schema[0].dataType
        turn = getattr(getattr(kind, "elementType", None), "names", [])
        said = [key for key in ("content", "value", "text") if key in turn]
        texts.append(text[said[0]] if said else text)
    return F.concat_ws("\n", *texts)


# Spark splits words by Java's tables, so a letter or emoji that is newer
# than its Java (Unicode 13 in Java 17) is taken for a space.
SHINGLE, UNIT, SIGNS = __SHINGLE__, __UNIT__, __SIGNS__
UNSPACED = (  # in these scripts each character is a word
    r"\p{IsHan}\p{IsHiragana}\p{IsKatakana}"
    r"\p{IsThai}\p{IsLao}\p{IsKhmer}\p{IsMyanmar}"
)
LETTER = r"[a-z0-9[\p{L}\p{N}_&&[^" + UNSPACED + "]]]"
MORE = "[" + LETTER + r"\p{M}]"
SIGN = {
    "none": "",
    "symbols": r"|\p{S}|[-*/](?=\s*(?:[0-9]|[a-z](?!" + MORE + ")))",
    "all": r"|\p{S}|\p{P}",
}
WORD = "(?U)" + LETTER + MORE + r"*|[\p{L}\p{N}]\p{M}*" + SIGN[SIGNS]
INVISIBLE = (
    r"[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f"
    r"\u200b-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff"
    r"\uffa0\ufff0-\ufff8\x{1bca0}-\x{1bca3}\x{1d173}-\x{1d17a}"
    r"\x{e0000}-\x{e0fff}]"
)


def folded(text: Column) -> Column:
    """NFKC and full case folding, by the ICU library inside Spark."""

    def icu(owner: str, method: str, text: Column) -> Column:
        owner = "com.ibm.icu." + owner
        return F.reflect(F.lit(owner), F.lit(method), text, F.lit(True))

    text = icu("text.Normalizer", "compose", F.coalesce(text, F.lit("")))
    text = icu("lang.UCharacter", "foldCase", text)
    text = F.regexp_replace(text, INVISIBLE, "")
    return icu("text.Normalizer", "compose", text)


def with_items(documents: DataFrame) -> DataFrame:
    text = folded(F.col("content"))
    parts = F.regexp_extract_all(text, F.lit(WORD), 0)
    if UNIT == "char":
        spaced = F.array_join(parts, " ")
        parts = F.regexp_extract_all(spaced, F.lit("."), 0)
    count = F.size("parts")
    starts = F.sequence(F.lit(1), F.greatest(count - SHINGLE + 1, F.lit(1)))
    shingles = F.transform(
        starts, lambda start: F.xxhash64(F.slice("parts", start, SHINGLE))
    )
    items = F.when(count > 0, F.array_distinct(shingles))
    return documents.withColumn("parts", parts).withColumn("items", items)
