"""Fill CTranslate2's model specifications from a checkpoint's weights."""

import json
from collections.abc import Callable
from typing import Any

Tensor = Callable[..., Any]
"""The named tensors as float32, stacked along their first axis."""


# The only value of each setting that the conversion reproduces. An absent or null setting has that value.
_PLAIN: dict[str, dict[str, object]] = {
    "llama": {
        "hidden_act": "silu",
        "attention_bias": False,
        "mlp_bias": False,
        "sliding_window": None,
        "rope_scaling": None,
        "rope_type": "default",
        "rope_interleaved": False,
        "partial_rotary_factor": 1,
    },
    "bert": {"hidden_act": "gelu", "position_embedding_type": "absolute", "is_decoder": False},
}


def unsupported(config: dict[str, Any], architecture: str) -> list[str]:
    """The settings that a conversion would get wrong, each as name=value."""
    if config.get("model_type") != architecture:
        return [f"model_type={json.dumps(config.get('model_type'))}"]
    config = _with_rope(config)
    plain = _PLAIN[architecture] | {
        "quantization_config": None,
        "head_dim": config["hidden_size"] // config["num_attention_heads"],
    }
    return [f"{name}={json.dumps(config[name])}" for name in plain if config.get(name) not in (None, plain[name])]


def _with_rope(config: dict[str, Any]) -> dict[str, Any]:
    """transformers 5 nests the rotary settings."""
    return {**config, **(config.get("rope_parameters") or {})}


def llama(config: dict[str, Any], tensor: Tensor, tokens: list[str]) -> Any:
    from ctranslate2.specs import common_spec, transformer_spec

    def weight(*names: str) -> Any:
        return tensor(*(f"{name}.weight" for name in names))

    heads = config["num_attention_heads"]
    key_heads = config.get("num_key_value_heads") or heads
    spec = transformer_spec.TransformerDecoderModelSpec.from_config(
        config["num_hidden_layers"],
        heads,
        activation=common_spec.Activation.SWISH,
        pre_norm=True,
        ffn_glu=True,
        rms_norm=True,
        rotary_dim=0,
        rotary_interleave=False,
        rotary_base=_with_rope(config).get("rope_theta", 10_000),
        num_heads_kv=None if key_heads == heads else key_heads,
    )
    decoder = spec.decoder
    decoder.scale_embeddings = False
    decoder.embeddings.weight = weight("model.embed_tokens")
    decoder.projection.weight = decoder.embeddings.weight if config.get("tie_word_embeddings") else weight("lm_head")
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
    # The chat format gives the stop tokens, of which there may be several. CTranslate2 wants one of each here.
    for name in ("bos_token", "eos_token"):
        number = config.get(f"{name}_id") or 0
        setattr(spec.config, name, tokens[number[0] if isinstance(number, list) else number])
    spec.config.layer_norm_epsilon = config.get("rms_norm_eps", 1e-6)
    return spec


def bert(config: dict[str, Any], tensor: Tensor, tokens: list[str]) -> Any:
    from ctranslate2.specs import common_spec, transformer_spec

    def linear(part: Any, *names: str) -> None:
        part.weight, part.bias = (tensor(*(f"{name}.{kind}" for name in names)) for kind in ("weight", "bias"))

    def norm(part: Any, name: str) -> None:
        part.gamma, part.beta = tensor(f"{name}.LayerNorm.weight"), tensor(f"{name}.LayerNorm.bias")

    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = tensor("embeddings.word_embeddings.weight")
    # Every token is of the first type, so that embedding can be folded into the positions.
    first_type = tensor("embeddings.token_type_embeddings.weight")[0]
    encoder.position_encodings.encodings = tensor("embeddings.position_embeddings.weight") + first_type
    norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{number}"
        linear(layer.self_attention.linear[0], *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(layer.self_attention.linear[1], f"{at}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{at}.attention.output")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output")
    spec = transformer_spec.TransformerEncoderModelSpec(encoder)
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    return spec


ARCHITECTURES = {"llama": llama, "bert": bert}
