"""The counts of scikit-learn's `char_wb` 2-5-grams and word 1-2-grams, several times faster.

A text and its windows share their words. So each distinct word is taken apart once, and the n-grams of every text
follow from its list of words. Training needs the n-grams by name; scoring only hashes them, an array at a time.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count, pairwise
from typing import Any

import numpy as np
from scipy import sparse

Vocabulary = dict[str, int]
Matrix = Any
Array = Any
CHARACTER_SIZES = range(2, 6)
WORD_SIZES = range(1, 3)
_TOKEN = re.compile(r"\b\w\w+\b")
_ODD = np.uint64(0x9E3779B97F4A7C15)
# Arrays of this length stay in the processor's cache, which keeps the time for a huge text linear.
_AT_ONCE = 1 << 15


def count_terms(items: Iterable[str], terms: Callable[[str], list[str]], vocabulary: Vocabulary) -> Matrix:
    """New terms are added to `vocabulary`. Each row keeps its terms in order, repeats included."""
    rows = [terms(item) for item in items]
    numbers = defaultdict(count(len(vocabulary)).__next__, vocabulary)
    columns = np.fromiter(map(numbers.__getitem__, chain.from_iterable(rows)), np.int32)
    vocabulary.update(numbers)
    ends = np.cumsum([0, *map(len, rows)])
    return sparse.csr_matrix((np.ones(len(columns)), columns, ends), (len(rows), len(vocabulary)))


def _character_grams(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[start : start + size] for size in CHARACTER_SIZES for start in range(len(padded) - size + 1)]


def _word_grams(text: str) -> list[str]:
    tokens = _TOKEN.findall(text)
    return [*tokens, *map(" ".join, pairwise(tokens))]


def named_counts(texts: Sequence[str]) -> dict[str, tuple[Matrix, list[str]]]:
    """For each block, its counts and the n-gram of each column."""
    words, characters, word_grams = Vocabulary(), Vocabulary(), Vocabulary()
    in_texts = count_terms(map(str.lower, texts), str.split, words)
    of_characters = in_texts @ count_terms(words, _character_grams, characters)
    of_words = count_terms(map(str.lower, texts), _word_grams, word_grams)
    of_words.sum_duplicates()
    return {"characters": (of_characters, list(characters)), "words": (of_words, list(word_grams))}


def mixed(values: Array) -> Array:
    values = values * _ODD
    return (values ^ (values >> np.uint64(29))) * _ODD


def code_points(texts: Sequence[str]) -> tuple[Array, Array]:
    """Of all the texts in one array, and the text that each belongs to."""
    codes = np.frombuffer("".join(texts).encode("utf-32-le", "surrogatepass"), np.uint32)
    return codes, np.repeat(np.arange(len(texts), dtype=np.int32), np.fromiter(map(len, texts), np.intp, len(texts)))


def runs(units: Array, rows: Array, sizes: range) -> Iterator[tuple[Array, Array]]:
    """In parts: the row and the hash of every run of units that has one of these sizes and lies within a row."""
    for start in range(0, len(units), _AT_ONCE):
        part = slice(start, start + _AT_ONCE + sizes.stop)
        part_units, part_rows = units[part].astype(np.uint64), rows[part]
        hashes = np.full(len(part_units), _ODD)
        for size in range(1, sizes.stop):
            last_units = part_units[size - 1 :][:_AT_ONCE]
            hashes = mixed(hashes[: len(last_units)] + last_units)
            if size in sizes:
                first_rows = part_rows[: len(hashes)]
                is_within = first_rows == part_rows[size - 1 :][:_AT_ONCE]
                yield first_rows[is_within], hashes[is_within]


def _whole(units: Array, rows: Array) -> Array:
    """What `runs` gives for each whole row."""
    lengths = np.bincount(rows)
    starts, hashes = np.cumsum(lengths) - lengths, np.full(len(lengths), _ODD)
    for place in range(lengths.max(initial=0)):
        longer = lengths > place
        hashes[longer] = mixed(hashes[longer] + units[starts[longer] + place].astype(np.uint64))
    return hashes


def _token_hashes(rows: Sequence[list[str]]) -> tuple[Array, Array]:
    """Python hashes a text's bytes, which "ab" shares with one Chinese character. Their lengths tell them apart."""
    tokens = list(chain.from_iterable(rows))
    hashes = np.fromiter(map(hash, tokens), np.int64) ^ np.fromiter(map(len, tokens), np.int64)
    return hashes, np.repeat(np.arange(len(rows)), np.fromiter(map(len, rows), np.intp))


@dataclass(frozen=True)
class Grams:
    """The hashed n-grams of some texts. They suit any vocabulary, and only this process."""

    words: Matrix
    """How often each text holds each distinct word."""
    in_words: list[tuple[Array, Array]]
    in_texts: list[tuple[Array, Array]]

    @staticmethod
    def of(texts: Sequence[str]) -> "Grams":
        words = Vocabulary()
        counts = count_terms(map(str.lower, texts), str.split, words)
        hashes, owners = _token_hashes(list(map(_TOKEN.findall, words)))
        tokens = sparse.csr_matrix(
            (hashes, np.arange(len(owners)), np.searchsorted(owners, np.arange(len(words) + 1))),
            (len(words), len(owners)),
        )[counts.indices]
        rows = np.repeat(np.arange(len(texts), dtype=np.int32), np.diff(tokens.indptr[counts.indptr]))
        in_words = runs(*code_points([f" {word} " for word in words]), CHARACTER_SIZES)
        return Grams(counts, list(in_words), list(runs(tokens.data, rows, WORD_SIZES)))


class Columns:
    """A trained vocabulary, looked up by hash."""

    def __init__(self, characters: Sequence[str], words: Sequence[str]) -> None:
        self._characters = _Lookup(_whole(*code_points(characters)))
        self._words = _Lookup(_whole(*_token_hashes([term.split(" ") for term in words])))

    def counts(self, grams: Grams) -> dict[str, Matrix]:
        texts, words = grams.words.shape
        of_words = self._words.counts(grams.in_texts, texts)
        of_words.sum_duplicates()
        return {"characters": grams.words @ self._characters.counts(grams.in_words, words), "words": of_words}


class _Lookup:
    """Sorted hashes, and where those with the same first bits begin: several times faster than a binary search."""

    def __init__(self, hashes: Array) -> None:
        self._columns = np.argsort(hashes).astype(np.int32)
        self._hashes = np.append(hashes[self._columns], np.uint64(2**64 - 1))
        bits = len(hashes).bit_length() + 1
        self._shift = np.uint64(64 - bits)
        sizes = np.bincount((hashes >> self._shift).astype(np.intp), minlength=1 << bits)
        self._starts = (np.cumsum(sizes) - sizes).astype(np.int32)

    def counts(self, parts: Iterable[tuple[Array, Array]], height: int) -> Matrix:
        """Unknown n-grams are dropped. Repeats are not yet added up."""
        rows, columns = [np.empty(0, np.int32)], [np.empty(0, np.int32)]
        for part_rows, hashes in parts:
            places = self._starts[(hashes >> self._shift).astype(np.intp)]
            behind = np.flatnonzero(self._hashes[places] < hashes)
            while len(behind):
                places[behind] += 1
                behind = behind[self._hashes[places[behind]] < hashes[behind]]
            known = np.flatnonzero((self._hashes[places] == hashes) & (places < len(self._columns)))
            rows.append(part_rows[known])
            columns.append(self._columns[places[known]])
        at = np.concatenate(rows), np.concatenate(columns)
        entries = sparse.coo_matrix((np.ones(len(at[0])), at), (height, len(self._columns)))
        # Spares the sort that adding up would take.
        entries.has_canonical_format = True
        return entries.tocsr()


def tfidf(counts: Matrix, idf: Any) -> Matrix:
    """Sublinear TF-IDF with unit-length rows, in place."""
    counts.data = (np.log(counts.data) + 1) * idf[counts.indices]
    lengths = np.sqrt(
        sparse.csr_matrix((counts.data**2, counts.indices, counts.indptr), counts.shape) @ np.ones(len(idf))
    )
    counts.data /= np.repeat(lengths, np.diff(counts.indptr))
    return counts
