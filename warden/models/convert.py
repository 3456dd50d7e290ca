"""Turn a Llama-style checkpoint into an int8 CTranslate2 model, once, without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

from warden.console import notice
from warden.errors import WardenError
from warden.hashing import short_id
from warden.models.hub import model_file
from warden.storage import atomically, cache_folder

# Raise this when the conversion changes: it retires converted models and their cached replies.
_RECIPE = 1


def weights_id(model: str) -> str:
    """Names a conversion. A local folder's weights may be retrained in place, so their date counts."""
    weights = Path(model) / "model.safetensors"
    return short_id(model, weights.stat().st_mtime_ns if weights.is_file() else None, _RECIPE)


def converted(model: str, download_size: str) -> Path:
    from filelock import FileLock

    folder = cache_folder("models") / f"{Path(model).name}-{weights_id(model)}"
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            weights = model_file(model, "model.safetensors", download_size)
            config = json.loads(model_file(model, "config.json").read_text())
            if config.get("model_type") != "llama" or config.get("rope_scaling"):
                raise WardenError(f"{model} is not built like SmolLM2. Serve it and use target=openai_compatible.")
            notice(f"Converting {model} to int8. This happens once.")
            with atomically(folder) as draft:
                draft.mkdir()
                shutil.copyfile(model_file(model, "tokenizer.json"), draft / "tokenizer.json")
                _convert(config, weights, draft)
    return folder


def _convert(config: dict[str, Any], weights_file: Path, folder: Path) -> None:
    import ml_dtypes  # noqa: F401  (teaches numpy bfloat16)
    import numpy as np
    from ctranslate2.specs import common_spec, transformer_spec
    from safetensors import safe_open
    from tokenizers import Tokenizer

    heads, key_heads = config["num_attention_heads"], config["num_key_value_heads"]
    spec = transformer_spec.TransformerDecoderModelSpec.from_config(
        config["num_hidden_layers"],
        heads,
        activation=common_spec.Activation.SWISH,
        pre_norm=True,
        ffn_glu=True,
        rms_norm=True,
        rotary_dim=0,
        rotary_interleave=False,
        rotary_base=config["rope_theta"],
        num_heads_kv=None if key_heads == heads else key_heads,
    )
    with safe_open(weights_file, framework="numpy") as checkpoint:

        def weight(*names: str) -> Any:
            return np.concatenate([checkpoint.get_tensor(f"{name}.weight") for name in names]).astype(np.float32)

        decoder = spec.decoder
        decoder.scale_embeddings = False
        decoder.embeddings.weight = weight("model.embed_tokens")
        decoder.projection.weight = decoder.embeddings.weight if config["tie_word_embeddings"] else weight("lm_head")
        decoder.layer_norm.gamma = weight("model.norm")
        for number, layer in enumerate(decoder.layer):
            at = f"model.layers.{number}"
            layer.self_attention.layer_norm.gamma = weight(f"{at}.input_layernorm")
            layer.self_attention.linear[0].weight = weight(*(f"{at}.self_attn.{part}_proj" for part in "qkv"))
            layer.self_attention.linear[1].weight = weight(f"{at}.self_attn.o_proj")
            layer.ffn.layer_norm.gamma = weight(f"{at}.post_attention_layernorm")
            layer.ffn.linear_0.weight = weight(f"{at}.mlp.gate_proj")
            layer.ffn.linear_0_noact.weight = weight(f"{at}.mlp.up_proj")
            layer.ffn.linear_1.weight = weight(f"{at}.mlp.down_proj")

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokens = [tokenizer.id_to_token(number) or f"<unused{number}>" for number in range(config["vocab_size"])]
    spec.register_vocabulary(tokens)
    spec.config.bos_token = tokens[config["bos_token_id"]]
    spec.config.eos_token = tokens[config["eos_token_id"]]
    spec.config.unk_token = tokens[0]
    spec.config.layer_norm_epsilon = config["rms_norm_eps"]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))
