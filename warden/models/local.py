"""A small chat model in this process, on CTranslate2."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from warden import registry
from warden.basics.errors import WardenError
from warden.basics.options import Options
from warden.core import EngineTraits, Reply, Usage
from warden.models.calls import Calls, Endpoint, Request
from warden.models.chat import Chat
from warden.models.chat_format import ChatFormat, Messages, Refused, saved_format
from warden.models.convert import converted
from warden.models.revisions import version_of, weights_id

# Each token in a batch holds a quarter of a megabyte of attention state, so this bounds the memory.
_TOKENS_IN_A_BATCH = 3600


class LocalOptions(Options):
    engine: Literal["local"]
    model: str
    revision: str | None = None
    download_size: str = "size unknown"
    max_tokens: int = Field(default=48, ge=1)
    temperature: float = Field(default=0, ge=0)


@dataclass(frozen=True)
class _Prompt:
    position: int
    system: tuple[str, ...]
    rest: list[str]


@dataclass(frozen=True)
class _Engine:
    generator: Any
    tokenizer: Any
    chat_format: ChatFormat

    def tokens(self, text: str) -> list[str]:
        """The template writes the special tokens. Those in untrusted text count too: forging a turn is an attack."""
        return list(self.tokenizer.encode(text, add_special_tokens=False).tokens)

    def prompt(self, messages: Messages, lead: str) -> tuple[tuple[str, ...], list[str]]:
        """The prompt's tokens, split after the system prompt, whose state is computed once and reused."""
        tokens = self.tokens(self.chat_format.prompt(messages) + lead)
        opening: list[str] = []
        with suppress(Refused):
            opening = self.tokens(self.chat_format.render(messages[:1], add_generation_prompt=False))
        shared = len(list(takewhile(bool, map(str.__eq__, opening, tokens[:-1]))))
        return tuple(tokens[:shared]), tokens[shared:]

    def first_token(self, lead: str, answer: str) -> int:
        """Read after the lead where possible, since some tokenizers put a space before a text of its own."""
        before, whole = self.tokens(lead), self.tokens(lead + answer)
        tokens = whole[len(before) :] if whole[: len(before)] == before else self.tokens(answer)
        return int(self.tokenizer.token_to_id(tokens[0]))


@lru_cache(maxsize=2)
def _load(model: str, folder: Path) -> _Engine:
    import ctranslate2
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    chat_format = saved_format(model, folder, tokenizer)
    return _Engine(ctranslate2.Generator(str(folder), compute_type="int8"), tokenizer, chat_format)


@registry.engine("local", LocalOptions, EngineTraits(in_process=True, language_model=True, affordable_texts=240))
class LocalModel:
    """A small chat model in this process."""

    def __init__(self, options: LocalOptions, calls: Calls) -> None:
        self.name = options.model
        self._options = options
        self._calls = calls
        self._sampling = (
            {"sampling_temperature": options.temperature, "sampling_topk": 50} if options.temperature else {}
        )

    @cached_property
    def _version(self) -> str | None:
        return version_of(self.name, self._options.revision)

    @cached_property
    def _endpoint(self) -> Endpoint:
        weights = weights_id(self.name, self._version)
        return Endpoint(self.name, ["local", weights, self._options.max_tokens, *self._sampling.values()])

    def can_call_tools(self) -> bool:
        return False

    def complete(self, chats: Sequence[Chat], vet: Callable[[Reply], str | None] | None = None) -> list[Reply]:
        def read(result: Any) -> Reply:
            reply = Reply(self._engine().tokenizer.decode(result.sequences_ids[0]))
            return replace(reply, error="the reply is empty" if not reply.text.strip() else vet(reply) if vet else None)

        limit = self._options.max_tokens
        replies = self._run([chat.request() for chat in chats], "", read, max_length=limit, **self._sampling)
        # The end token is not counted, so a reply that ended by itself is shorter than the limit.
        return [replace(reply, ending="capped") if reply.usage.tokens_out >= limit else reply for reply in replies]

    def weigh(self, chats: Sequence[Chat], lead: str, answers: Sequence[str]) -> list[Reply]:
        def read(result: Any) -> Reply:
            import numpy as np

            first_tokens = [self._engine().first_token(lead, answer) for answer in answers]
            if len(set(first_tokens)) < len(answers):
                raise WardenError(f"{self.name} can't tell the answers {answers} apart by their first token.")
            return Reply(numbers=tuple(np.array(result.logits[0][0])[first_tokens].tolist()))

        requests = [{**chat.request(), "lead": lead, "answers": answers} for chat in chats]
        return self._run(requests, lead, read, max_length=1, min_length=1, return_logits_vocab=True)

    def _engine(self) -> _Engine:
        return _load(self.name, converted(self.name, self._options.download_size, version=self._version))

    def _run(
        self, requests: Sequence[Request], lead: str, read: Callable[[Any], Reply], max_length: int, **decoding: Any
    ) -> list[Reply]:
        def compute(missing: list[Request]) -> Iterator[tuple[int, Reply]]:
            engine = self._engine()
            context = engine.chat_format.context_tokens
            prompts = []
            for position, request in enumerate(missing):
                try:
                    system, rest = engine.prompt(request["messages"], lead)
                except Refused as error:
                    yield position, Reply(error=f"the chat template can't render the conversation: {error}")
                    continue
                if len(system) + len(rest) + max_length > context:
                    yield position, Reply(error=f"the prompt is longer than {context} tokens")
                else:
                    prompts.append(_Prompt(position, system, rest))
            for batch in _batches(prompts, spread=max_length - 1):
                start = time.perf_counter()
                results = engine.generator.generate_batch(
                    [prompt.rest for prompt in batch],
                    static_prompt=batch[0].system or None,
                    end_token=engine.chat_format.stop_tokens,
                    include_prompt_in_result=False,
                    max_length=max_length,
                    **decoding,
                )
                latency = (time.perf_counter() - start) / len(batch)
                for prompt, result in zip(batch, results, strict=True):
                    usage = Usage(latency, len(prompt.system) + len(prompt.rest), len(result.sequences_ids[0]))
                    yield prompt.position, replace(read(result), usage=usage)

        return self._calls.local(replace(self._endpoint, numeric=bool(lead)), requests, compute)


def _batches(prompts: list[_Prompt], spread: int) -> Iterator[list[_Prompt]]:
    """CTranslate2 reads a batch in one pass only as far as its shortest prompt, so lengths must be close."""
    batch: list[_Prompt] = []
    for prompt in sorted(prompts, key=lambda prompt: (prompt.system, len(prompt.rest))):
        if batch and (
            (len(batch) + 1) * (len(prompt.system) + len(prompt.rest) + spread) > _TOKENS_IN_A_BATCH
            or prompt.system != batch[0].system
            or len(prompt.rest) > len(batch[0].rest) + spread
        ):
            yield batch
            batch = []
        batch.append(prompt)
    if batch:
        yield batch
