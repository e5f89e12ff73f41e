"""Build the embedded word list from Debian's `scowl` and `wordnet-base` packages.

    python tools/build_word_list.py FOLDER

A shipped edition never changes, because events and books name it. To alter the list, raise
EDITION here, and add the new edition beside the old ones in shukuma_cards/words/choice.py.
The short lists of exceptions below are model-labelled.
"""

import gzip
import re
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

EDITION = "en-1"
SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
DOCS = Path("/usr/share/doc")

# In the order of the digits that start each line of the list.
CATEGORIES = {
    "gb": ["english", "british", "british_z", "british_variant_1"],
    "us": ["english", "american", "variant_1", "variant_2"],
    "ca": ["english", "canadian", "canadian_variant_1"],
    "au": ["english", "australian", "australian_variant_1"],
}
VOCABULARY_LEVELS = (40, 55, 70)
NAME_LEVEL = 50
FULL, ABSENT, NAME = 2, 3, 4


def listed(words: str) -> set[str]:
    return set(words.split())


TWO_LETTERS = listed(
    "ad ah ai am an as at ax be bi by do eh em en er ex fa go ha he hi ho id if in is it jo ka ki "
    "la lo ma me mi mu my no nu od of oh oi om on or ow ox pa pe pi qi re sh si so ta ti to uh um "
    "up us we wo xi xu ya ye yo"
)
JUNK = listed("aeq feb gre hes hims hoc jew jewed jewing jews mes")
# Three or more letters with no vowel are abbreviations, but for these.
NO_VOWEL = listed("brr crwth crwths cwm cwms hmm nth psst pwn pwns shh tsk tsks zzz")
# Pronouns and other small words that a source calls nouns, but whose +S is another word.
NOT_NOUNS = listed("ha he her hi it me my our she so their who ye you your")
NOT_MAN_PLURALS = listed("dolmen germen")


def plain(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def scowl(category: str, kind: str, top_level: int) -> Iterator[tuple[str, int]]:
    for path in sorted(SCOWL.glob(f"{category}-{kind}.*")):
        if (level := int(path.suffix[1:])) <= top_level:
            for entry in path.read_text("utf-8").split():
                yield plain(entry), level


def is_word(entry: str) -> bool:
    if not re.fullmatch("[a-z]{2,}", entry) or entry in JUNK:
        return False
    if len(entry) == 2:
        return entry in TWO_LETTERS
    return bool(re.search("[aeiouy]", entry)) or entry in NO_VOWEL


def vocabularies(categories: Iterable[str]) -> dict[str, int]:
    """Each word's smallest vocabulary: 0 everyday, 1 standard, 2 full."""
    found: dict[str, int] = {}
    for category in categories:
        for entry, level in scowl(category, "words", VOCABULARY_LEVELS[-1]):
            if is_word(entry):
                size = sum(level > top for top in VOCABULARY_LEVELS)
                # Rarer American variants (AXE, GREY) are for judging only.
                size = FULL if category == "variant_2" else size
                found[entry] = min(size, found.get(entry, FULL))
    return found


def name_entries(categories: Iterable[str]) -> set[str]:
    return {
        entry
        for category in categories
        for kind in ("upper", "proper-names")
        for entry, _ in scowl(category, kind, NAME_LEVEL)
    }


def names(categories: Iterable[str]) -> set[str]:
    return {
        entry.lower()
        for entry in name_entries(categories)
        if re.fullmatch("[A-Z][a-z]{2,}", entry) and re.search("[aeiouy]", entry.lower())
    }


def nouns(words: set[str]) -> set[str]:
    """Words whose +S is a plural.

    SCOWL's possessives and WordNet's nouns each take in some plain verbs and adjectives, so one
    source alone is not believed about a common word that WordNet's corpus rarely saw as a noun.
    """
    categories = {category for group in CATEGORIES.values() for category in group}
    possessed = {
        entry[:-2]
        for category in categories
        for entry, _ in scowl(category, "words", VOCABULARY_LEVELS[-1])
        if entry.endswith("'s")
    }
    in_wordnet = set()
    for line in (WORDNET / "data.noun").read_text("latin-1").splitlines():
        if not line.startswith(" "):
            fields = line.split()
            in_wordnet.update(fields[4 : 4 + 2 * int(fields[3], 16) : 2])
    seen: defaultdict[str, Counter[bool]] = defaultdict(Counter)
    for line in (WORDNET / "cntlist.rev").read_text("latin-1").splitlines():
        sense, _, count = line.split()
        lemma, _, part = sense.partition("%")
        seen[lemma][part.startswith("1")] += int(count)
    doubtful = {
        word
        for word in possessed ^ in_wordnet
        if seen[word].total() >= 25 and seen[word][True] * 50 <= seen[word].total()
    }
    named = {entry[:-2].lower() for entry in name_entries(categories) if entry.endswith("'s")}
    return (((possessed | in_wordnet) - doubtful) | (named - words)) - NOT_NOUNS


def irregular_plurals(known: set[str], singulars: set[str]) -> list[tuple[str, str]]:
    """Pairs that differ by one letter, other than +S."""
    pairs = {("die", "dice"), ("alga", "algae")}
    for ending, plural in (("man", "men"), ("sis", "ses"), ("xis", "xes"), ("eau", "eaux")):
        pairs.update((noun, noun[:-3] + plural) for noun in singulars if noun.endswith(ending))
    for line in (WORDNET / "noun.exc").read_text("latin-1").splitlines():
        plural, *bases = line.split()
        for base in bases:
            if (base[-1], plural) in (("a", base + "e"), ("o", base[:-1] + "i")):
                pairs.add((base, plural))
    return sorted(
        pair for pair in pairs if known.issuperset(pair) and pair[1] not in NOT_MAN_PLURALS
    )


def write_notices(folder: Path) -> None:
    readme = gzip.decompress((DOCS / "scowl/README.gz").read_bytes()).decode("latin-1")
    notice = readme[readme.index("COPYRIGHT, SOURCES") : readme.index("FUTURE PLANS:")]
    (folder / "NOTICE-SCOWL.txt").write_text(notice.strip() + "\n", "utf-8")
    debian = (DOCS / "wordnet-base/copyright").read_text("utf-8")
    licence = debian[debian.index(" This software and") : debian.index("Files: debian")]
    lines = [line.strip().removeprefix(".") for line in licence.strip().splitlines()]
    (folder / "NOTICE-WordNet.txt").write_text("\n".join(lines) + "\n", "utf-8")


def main(folder: Path) -> None:
    spellings = [(vocabularies(group), names(group)) for group in CATEGORIES.values()]
    words = {word for sizes, _ in spellings for word in sizes}
    known = words.union(*(named for _, named in spellings))
    singulars = nouns(words) & known
    lines = []
    for word in sorted(known):
        digits = [sizes.get(word, ABSENT) + NAME * (word in named) for sizes, named in spellings]
        digits.append(word in singulars and not word.endswith("s") and word + "s" in known)
        lines.append("".join(str(int(digit)) for digit in digits) + word.upper() + "\n")
    (folder / f"{EDITION}.txt.gz").write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
    pairs = "".join(f"{one} {many}\n" for one, many in irregular_plurals(known, singulars))
    (folder / f"{EDITION}-plurals.txt").write_text(pairs.upper(), "ascii")
    write_notices(folder)
    print(f"{EDITION}: {len(words):,} words and {len(known - words):,} further names")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
