"""Which files a model's name and revision stand for, and where their conversion is kept."""

import re
from pathlib import Path

from warden.basics.hashing import files_digest, short_id
from warden.models.hub import current_commit, model_file
from warden.system.console import notice
from warden.system.storage import cache_folder, write_text

# Raise this when the conversion changes: it retires converted models and their cached replies.
_RECIPE = 1

# Users' caches name these commits by the model alone, so an entry must never change.
PRESET_COMMITS = {
    "HuggingFaceTB/SmolLM2-135M-Instruct": "12fd25f77366fa6b3b4b768ec3050bf629380bac",
    "HuggingFaceTB/SmolLM2-360M-Instruct": "a10cc1512eabd3dde888204e902eca88bddb4951",
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": "31b70e2e869a7173562077fd711b654946d38674",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}


def weights_id(model: str, version: str | None = None) -> str:
    """Names a conversion. A local folder's weights may be retrained in place, so their date counts."""
    weights = Path(model) / "model.safetensors"
    versions = [] if version in (None, PRESET_COMMITS.get(model)) else [version]
    return short_id(model, weights.stat().st_mtime_ns if weights.is_file() else None, _RECIPE, *versions)


def conversion_folder(model: str, version: str | None) -> Path:
    return cache_folder("models") / f"{Path(model).name}-{weights_id(model, version)}"


def version_of(model: str, revision: str | None) -> str | None:
    """A commit, or a digest of a local folder's settings. None for a conversion whose commit was not recorded."""
    if Path(model).is_dir():
        return files_digest([*Path(model).glob("*.json"), *Path(model).glob("*.jinja")])
    # Overriding a preset's model leaves the preset's revision behind, which is no commit of the new model.
    if revision is None or revision in PRESET_COMMITS.values():
        revision = PRESET_COMMITS.get(model)
    if revision and re.fullmatch("[0-9a-f]{40}", revision):
        return revision
    commit = current_commit(model, revision)
    if commit is None:
        for known in reversed(_seen(model, revision)):
            if conversion_folder(model, known).is_dir():
                return known
        if revision is None and conversion_folder(model, None).is_dir():
            return None
        commit = model_file(model, "config.json", revision=revision).parent.name
    if (seen := _seen(model, revision))[-1:] != [commit]:
        write_text(_history(model, revision), "\n".join([*seen, commit]))
        notice(f"{model} is not pinned, so it follows the hub. To keep these weights, set its revision to {commit}.")
    return commit


def _history(model: str, revision: str | None) -> Path:
    """Lists the commits that a branch has been at. The hub's own cache may be deleted once a model is converted."""
    return cache_folder("models") / f"{short_id(model, revision or 'main')}.commits"


def _seen(model: str, revision: str | None) -> list[str]:
    history = _history(model, revision)
    return history.read_text().split() if history.is_file() else []
