"""A small network over a passage's token vectors: one hidden layer, its mean and maximum, and a logit for each head."""

from collections.abc import Callable, Sequence

import numpy as np

from warden.judges.ngrams import Array
from warden.judges.trained import Arrays

_HIDDEN = 384
_BATCH = 96
_EPOCHS = 5
_FEWEST_STEPS = 200
_RATE = 2e-3
_DECAY = 0.05
_DROPOUT = 0.15

Batch = tuple[Sequence[Array], Array, Array]
"""Each passage's token vectors, and its label and weight for each head."""


def logits(weights: Arrays, passages: Sequence[Array]) -> Array:
    return _pooled(weights, passages)[2] @ weights["out"] + weights["out_bias"]


def _pooled(weights: Arrays, passages: Sequence[Array]) -> tuple[Array, Array, Array]:
    tokens = np.concatenate(passages)
    hidden = np.maximum(tokens @ weights["hidden"] + weights["hidden_bias"], 0)
    parts = np.split(hidden, np.cumsum(list(map(len, passages)))[:-1])
    return tokens, hidden, np.array([np.concatenate([part.sum(0) / len(part), part.max(0)]) for part in parts])


def gradients(weights: Arrays, batch: Batch, kept: Array) -> Arrays:
    """Of the mean weighted logistic loss. `kept` scales the pooled units, for dropout."""
    passages, labels, counts = batch
    tokens, hidden, pooled = _pooled(weights, passages)
    chances = 0.5 + 0.5 * np.tanh((pooled * kept @ weights["out"] + weights["out_bias"]) / 2)
    errors = ((chances - labels) * counts / len(passages)).astype(tokens.dtype)
    lengths = np.array(list(map(len, passages)))
    of_mean, of_max = np.split(errors @ weights["out"].T * kept, 2, axis=1)
    of_hidden = np.repeat(of_max, lengths, axis=0) * (
        hidden == np.repeat(pooled[:, hidden.shape[1] :], lengths, axis=0)
    )
    of_hidden += np.repeat(of_mean / lengths[:, None].astype(tokens.dtype), lengths, axis=0)
    of_hidden *= hidden > 0
    return {
        "hidden": tokens.T @ of_hidden,
        "hidden_bias": of_hidden.sum(0),
        "out": (pooled * kept).T @ errors,
        "out_bias": errors.sum(0),
    }


def train(batch_of: Callable[[Array], Batch], size: int, rng: np.random.Generator) -> Arrays:
    """AdamW, at a rate that falls to zero. `batch_of` gets the numbers of the passages that it is to give."""
    first, labels, _ = batch_of(np.arange(1))
    shapes = {"hidden": (first[0].shape[1], _HIDDEN), "out": (2 * _HIDDEN, labels.shape[1])}
    weights = {name: rng.uniform(-1, 1, shape) / shape[0] ** 0.5 for name, shape in shapes.items()}
    weights |= {f"{name}_bias": np.zeros(shape[1]) for name, shape in shapes.items()}
    weights = {name: values.astype(np.float32) for name, values in weights.items()}
    means, squares = ({name: np.zeros_like(values) for name, values in weights.items()} for _ in range(2))

    def dropout(*shape: int) -> Array:
        return (rng.random(shape, np.float32) >= _DROPOUT) / np.float32(1 - _DROPOUT)

    steps = max(_FEWEST_STEPS, _EPOCHS * size // _BATCH)
    order = np.concatenate([rng.permutation(size) for _ in range(steps * _BATCH // size + 1)])
    for step in range(steps):
        passages, labels, counts = batch_of(order[step * _BATCH :][:_BATCH])
        thinned = [tokens * kept for tokens, kept in zip(passages, dropout(_BATCH, shapes["hidden"][0]), strict=True)]
        rate = _RATE * (1 - step / steps)
        for name, slope in gradients(weights, (thinned, labels, counts), dropout(_BATCH, 2 * _HIDDEN)).items():
            means[name] += 0.1 * (slope - means[name])
            squares[name] += 0.001 * (slope**2 - squares[name])
            spread = np.sqrt(squares[name] / (1 - 0.999 ** (step + 1))) + 1e-8
            weights[name] -= rate * (means[name] / (1 - 0.9 ** (step + 1)) / spread + _DECAY * weights[name])
    return weights
