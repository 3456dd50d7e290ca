"""`windowed` against the plain scikit-learn pipeline with the same weights, on built-in documents."""

import json
import time

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer

from warden.core import View
from warden.judges.canonical import canonicalise
from warden.judges.linear_model import LinearModel, flags, train
from warden.judges.wrappers import Canonicalising, Windowing, windows, wrap
from warden.samples import corpus_files
from warden.samples.training import Curriculum, TrainingOptions

SETTINGS = {"characters": {"analyzer": "char_wb", "ngram_range": (2, 5)}, "words": {"ngram_range": (1, 2)}}


def plain_scorer(arrays):
    vectorizers = []
    for name, settings in SETTINGS.items():
        vectorizers.append(
            TfidfVectorizer(sublinear_tf=True, vocabulary=json.loads(arrays[name].tobytes()), **settings)
        )
        vectorizers[-1].idf_ = arrays[f"{name}_idf"]

    def score(texts):
        parts = [
            [View(text, tricks=canonical.tricks) for text in windows(canonical.text)]
            for canonical in map(canonicalise, texts)
        ]
        views = [view for text_windows in parts for view in text_windows]
        blocks = [vectorizer.transform([view.text for view in views]) for vectorizer in vectorizers]
        logits = sparse.hstack([*blocks, flags(views)], format="csr") @ arrays["weights"] + arrays["intercept"]
        return np.maximum.reduceat(logits, np.cumsum([0, *map(len, parts[:-1])]))

    return score


def timed(score, texts):
    start = time.process_time()
    return np.array(score(texts)), time.process_time() - start


if __name__ == "__main__":
    arrays = train([(View(sample.text), sample.attack) for sample in Curriculum(TrainingOptions(), 0).samples], 20)
    judge = wrap(Canonicalising(), wrap(Windowing(), LinearModel(arrays)))
    documents = [sample.text for sample in corpus_files.honest() if sample.channel == "document"]
    megabytes = sum(len(text.encode()) for text in documents) / 1e6
    scorers = {
        "warden": lambda texts: [score.value for score in judge.score(list(map(View, texts)))],
        "scikit-learn": plain_scorer(arrays),
    }
    results = {
        name: min((timed(score, documents) for _ in range(3)), key=lambda result: result[1])
        for name, score in scorers.items()
    }
    for name, (_, seconds) in results.items():
        print(f"{name}: {megabytes / seconds:.2f} MB a second on {len(documents)} documents")
    print(f"ratio: {results['scikit-learn'][1] / results['warden'][1]:.1f}")
    print(f"largest difference in score: {abs(results['warden'][0] - results['scikit-learn'][0]).max():.1e}")
