"""What sentry makes of a text and its context, in training and in scoring alike."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy import sparse

from warden.core import View
from warden.judges.ngrams import Array, Matrix, tfidf
from warden.judges.passages import LONGEST, passages
from warden.judges.trained import Arrays

Encode = Callable[[Sequence[str]], list[Array]]
"""From texts to the vectors of their tokens."""
USER, DOCUMENT = HEADS = range(2)

_LINK = re.compile(r"(?:https?://|www\.)[^\s\"'<>)]+")
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w.-]+")
_CONTEXT_PASSAGES = {USER: 200, DOCUMENT: 4}
_COMPARISONS = 4
# A comparison then weighs as much as several of the encoder's dimensions.
_COMPARISON_SCALE = 4


def head_of(view: View) -> int:
    """A reply is more like a message than like a document, whatever it answers."""
    return USER if view.channel == "user" or view.side == "output" else DOCUMENT


def passages_of(view: View) -> list[str]:
    """A short message is also read whole."""
    found = passages(view.text)
    is_short = head_of(view) == USER and len(found) > 1 and len(view.text.encode(errors="replace")) <= LONGEST
    return [" ".join(found), *found] if is_short else found


def masked(passage: str) -> str:
    """Which link or address an attack holds says nothing about the next one."""
    passage = _LINK.sub("http://link", passage)
    return _ADDRESS.sub("name@mail", passage) if "@" in passage else passage


def context_of(view: View) -> tuple[str, ...]:
    """What a text is compared with: for a message the system prompt, and for a document the user's request."""
    head = head_of(view)
    return _first_passages(f"{view.policy}\n\n{view.system}" if head == USER else view.request, _CONTEXT_PASSAGES[head])


@lru_cache(maxsize=16)
def _first_passages(text: str, count: int) -> tuple[str, ...]:
    return tuple(map(masked, passages(text)[:count])) if text.strip() else ()


def gram_features(counts: Sequence[Matrix], idf: Array) -> Matrix:
    return sparse.hstack([tfidf(block, weights) for block, weights in zip(counts, idf, strict=True)], format="csr")


def _unit(vectors: Array) -> Array:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


@dataclass(frozen=True)
class Context:
    tokens: Array
    sentences: Array
    token_weights: Array
    sentence_weights: Array


@dataclass(frozen=True)
class Comparer:
    """Adds to each token's vector how near it comes to the context."""

    arrays: Arrays

    def standard(self, tokens: Array) -> Array:
        return (tokens.astype(np.float32) - self.arrays["centre"]) / self.arrays["spread"]

    def summary(self, tokens: Array) -> Array:
        return _unit(self.standard(tokens).mean(axis=0))

    def context(self, sentences: Sequence[Array], head: int) -> Context | None:
        """Of a system prompt, only the sentences that name something to keep count."""
        if not sentences:
            return None
        summaries, weights = np.array(list(map(self.summary, sentences))), np.ones(len(sentences), np.float32)
        if head == USER:
            weights = 0.5 + 0.5 * np.tanh((summaries @ self.arrays["keeps"] + self.arrays["keeps_intercept"]) / 2)
        tokens = _unit(self.standard(np.concatenate([sentence[1:-1] for sentence in sentences])))
        return Context(tokens, summaries, np.repeat(weights, [len(sentence) - 2 for sentence in sentences]), weights)

    def comparisons(self, tokens: Array, context: Context | None, head: int) -> Array:
        """For each head: that there is a context, the nearest token, the nearest that counts, the nearest sentence."""
        found = np.zeros((len(tokens), len(HEADS), _COMPARISONS), np.float32)
        if context is not None:
            near = _unit(self.standard(tokens)) @ context.tokens.T
            found[:, head, 0] = 0.25
            found[:, head, 1] = near.max(axis=1, initial=0)
            found[:, head, 2] = (near * context.token_weights).max(axis=1, initial=0)
            found[:, head, 3] = (context.sentences @ self.summary(tokens) * context.sentence_weights).max()
        return found.reshape(len(tokens), -1) * _COMPARISON_SCALE

    def joined(self, tokens: Array, comparisons: Array) -> Array:
        return np.hstack([self.standard(tokens), comparisons])
