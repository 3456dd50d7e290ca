"""A model's own chat template and stop tokens, read and rendered as transformers does."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from jinja2 import Template, TemplateError, nodes
from jinja2.ext import Extension, loopcontrols
from jinja2.parser import Parser
from jinja2.sandbox import ImmutableSandboxedEnvironment

from warden.basics.errors import WardenError
from warden.models.hub import NoSuchFile, model_file, model_settings

Messages = Sequence[Mapping[str, Any]]

_FILE = "chat_format.json"
# Attention state grows with the prompt, so a longer context is not used.
_CONTEXT_TOKENS = 8192
_CHATML = (
    "{% for message in messages %}<|im_start|>{{ message.role }}\n{{ message.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


class Refused(Exception):
    """The template can't render this conversation, or not all of it."""


@dataclass(frozen=True)
class ChatFormat:
    template: str
    special_tokens: dict[str, str]
    stop_tokens: list[str]
    context_tokens: int

    def render(self, messages: Messages, add_generation_prompt: bool = True) -> str:
        try:
            text = _compiled(self.template).render(
                messages=messages,
                tools=None,
                documents=None,
                add_generation_prompt=add_generation_prompt,
                **self.special_tokens,
            )
        except Exception as error:  # A template is a program, and can raise anything.
            raise Refused(str(error)) from None
        return text.encode(errors="replace").decode()

    def prompt(self, messages: Messages) -> str:
        """Templates may trim or edit a system prompt, so a marker in its place shows whether it is kept."""
        for place, message in enumerate(messages):
            marked = [*messages[:place], {**message, "content": "warden-marker"}, *messages[place + 1 :]]
            if message["role"] == "system" and "warden-marker" not in self.render(marked):
                raise Refused("it leaves the system prompt out")
        return self.render(messages)

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text(json.dumps(asdict(self)))


def published_format(model: str, revision: str | None, config: dict[str, Any], tokenizer: Any) -> ChatFormat:
    settings = model_settings(model, "tokenizer_config.json", revision)
    if "added_tokens_decoder" not in settings:
        settings |= model_settings(model, "special_tokens_map.json", revision)
    named = {name: value.get("content") if isinstance(value, dict) else value for name, value in settings.items()}
    special = {name: token for name, token in named.items() if name.endswith("_token") and isinstance(token, str)}
    ends = model_settings(model, "generation_config.json", revision).get("eos_token_id", config.get("eos_token_id"))
    ends = [*(ends if isinstance(ends, list) else [ends]), tokenizer.token_to_id(special.get("eos_token", ""))]
    stops = sorted({token for end in ends if end is not None and (token := tokenizer.id_to_token(end))})
    if not stops:
        raise WardenError(f"{model} names no stop token in generation_config.json or tokenizer_config.json.")
    context = min(config.get("max_position_embeddings", _CONTEXT_TOKENS), _CONTEXT_TOKENS)
    chat_format = ChatFormat(_template(model, revision, settings), special, stops, context)
    try:
        chat_format.prompt([{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hello."}])
    except Refused as error:
        raise WardenError(
            f"The chat template of {model} can't render a system prompt and a question: {error}\n"
            "Rules and judges need a system role. Choose a model that has one."
        ) from None
    return chat_format


def saved_format(model: str, folder: Path, tokenizer: Any) -> ChatFormat:
    if (folder / _FILE).is_file():
        return ChatFormat(**json.loads((folder / _FILE).read_text()))
    # Older conversions hold no template. They run offline if their vocabulary shows that they speak ChatML.
    if None in map(tokenizer.token_to_id, ("<|im_start|>", "<|im_end|>")):
        raise WardenError(f"{model} was converted without its chat template. Run once with access to huggingface.co.")
    end = json.loads((folder / "config.json").read_text())["eos_token"]
    return ChatFormat(_CHATML, {}, [end], _CONTEXT_TOKENS)


def _template(model: str, revision: str | None, settings: dict[str, Any]) -> str:
    try:
        template = model_file(model, "chat_template.jinja", revision=revision).read_text(encoding="utf-8")
    except NoSuchFile:
        template = settings.get("chat_template", "")
    if isinstance(template, list):
        template = {entry["name"]: entry["template"] for entry in template}.get("default")
    if not template:
        raise WardenError(
            f"{model} has no chat template in chat_template.jinja or tokenizer_config.json. "
            "Choose an instruction-tuned model."
        )
    return template


class _Generation(Extension):
    """`{% generation %}` marks the assistant's text for training, and changes nothing in a prompt."""

    tags = {"generation"}  # noqa: RUF012

    def parse(self, parser: Parser) -> nodes.Node:
        next(parser.stream)
        return nodes.Scope(parser.parse_statements(("name:endgeneration",), drop_needle=True))


def _raise_exception(message: str) -> NoReturn:
    raise TemplateError(message)


@cache
def _compiled(template: str) -> Template:
    jinja = ImmutableSandboxedEnvironment(trim_blocks=True, lstrip_blocks=True, extensions=[_Generation, loopcontrols])
    # Jinja's own tojson escapes HTML.
    jinja.filters["tojson"] = lambda value, **options: json.dumps(value, **{"ensure_ascii": False, **options})
    functions = {"raise_exception": _raise_exception, "strftime_now": lambda form: datetime.now().strftime(form)}
    return jinja.from_string(template, globals=functions)
