"""Turn a Llama- or BERT-style checkpoint into an int8 CTranslate2 model, once, without torch."""

import shutil
from pathlib import Path
from typing import Any

from warden.basics.errors import WardenError
from warden.models.architectures import ARCHITECTURES, unsupported
from warden.models.chat_format import published_format
from warden.models.hub import model_file, model_settings
from warden.models.revisions import PRESET_COMMITS, conversion_folder
from warden.models.revisions import weights_id as weights_id
from warden.system.console import notice
from warden.system.storage import atomically


def converted(
    model: str, download_size: str, architecture: str = "llama", version: str | None = None, layers: int | None = None
) -> Path:
    """Only its first `layers`, if given. All that can refuse a model is checked before its weights are downloaded."""
    from filelock import FileLock
    from tokenizers import Tokenizer

    version = version or PRESET_COMMITS.get(model)
    folder = conversion_folder(model, version)
    folder = folder.with_name(f"{folder.name}-{layers}") if layers else folder
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            config = model_settings(model, "config.json", version, required=True)
            if features := unsupported(config, architecture):
                raise WardenError(
                    f"{model} can't run in this process, which converts only plain {architecture} models: "
                    f"its config.json has {', '.join(features)}."
                )
            config["num_hidden_layers"] = min(config["num_hidden_layers"], layers or config["num_hidden_layers"])
            with atomically(folder) as draft:
                draft.mkdir()
                shutil.copyfile(model_file(model, "tokenizer.json", revision=version), draft / "tokenizer.json")
                tokenizer = Tokenizer.from_file(str(draft / "tokenizer.json"))
                if architecture == "llama":
                    published_format(model, version, config, tokenizer).save(draft)
                weights = model_file(model, "model.safetensors", download_size, version)
                notice(f"Converting {model} to int8. This happens once.")
                _convert(config, weights, tokenizer, draft)
    return folder


def _convert(config: dict[str, Any], weights_file: Path, tokenizer: Any, folder: Path) -> None:
    import ml_dtypes  # noqa: F401  (teaches numpy bfloat16)
    import numpy as np
    from safetensors import safe_open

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
