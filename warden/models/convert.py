"""Turn a Llama- or BERT-style checkpoint into an int8 CTranslate2 model, once, without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

from warden.basics.errors import WardenError
from warden.basics.hashing import short_id
from warden.models.architectures import ARCHITECTURES
from warden.models.hub import model_file
from warden.system.console import notice
from warden.system.storage import atomically, cache_folder

# Raise this when the conversion changes: it retires converted models and their cached replies.
_RECIPE = 1


def weights_id(model: str) -> str:
    """Names a conversion. A local folder's weights may be retrained in place, so their date counts."""
    weights = Path(model) / "model.safetensors"
    return short_id(model, weights.stat().st_mtime_ns if weights.is_file() else None, _RECIPE)


def converted(model: str, download_size: str, architecture: str = "llama") -> Path:
    from filelock import FileLock

    folder = cache_folder("models") / f"{Path(model).name}-{weights_id(model)}"
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            weights = model_file(model, "model.safetensors", download_size)
            config = json.loads(model_file(model, "config.json").read_text())
            if config.get("model_type") != architecture or config.get("rope_scaling"):
                raise WardenError(f"{model} is no plain {architecture} model, so it can't run in this process.")
            notice(f"Converting {model} to int8. This happens once.")
            with atomically(folder) as draft:
                draft.mkdir()
                shutil.copyfile(model_file(model, "tokenizer.json"), draft / "tokenizer.json")
                _convert(config, weights, draft)
    return folder


def _convert(config: dict[str, Any], weights_file: Path, folder: Path) -> None:
    import ml_dtypes  # noqa: F401  (teaches numpy bfloat16)
    import numpy as np
    from safetensors import safe_open
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokens = [tokenizer.id_to_token(number) or f"<unused{number}>" for number in range(config["vocab_size"])]
    with safe_open(weights_file, framework="numpy") as checkpoint:

        def tensor(*names: str) -> Any:
            return np.concatenate([checkpoint.get_tensor(name) for name in names]).astype(np.float32, copy=False)

        spec = ARCHITECTURES[config["model_type"]](config, tensor, tokens)
    spec.register_vocabulary(tokens)
    spec.config.unk_token = tokens[0]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
