"""A small chat model in this process, on CTranslate2."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from warden import registry
from warden.basics.errors import WardenError
from warden.basics.options import Options
from warden.core import EngineTraits, Reply, Usage
from warden.models.calls import Calls, Endpoint, Request
from warden.models.chat import Chat
from warden.models.convert import converted, weights_id

# Each token in a batch holds a quarter of a megabyte of attention state, so this bounds the memory.
_TOKENS_IN_A_BATCH = 3600
_CONTEXT_TOKENS = 8192


class LocalOptions(Options):
    engine: Literal["local"]
    model: str
    download_size: str = "size unknown"
    max_tokens: int = Field(default=48, ge=1)
    temperature: float = Field(default=0, ge=0)


@dataclass(frozen=True)
class _Prompt:
    position: int
    system: tuple[str, ...]
    rest: list[str]


@lru_cache(maxsize=2)
def _load(folder: Path) -> tuple[Any, Any]:
    import ctranslate2
    from tokenizers import Tokenizer

    return ctranslate2.Generator(str(folder), compute_type="int8"), Tokenizer.from_file(str(folder / "tokenizer.json"))


@registry.engine("local", LocalOptions, EngineTraits(in_process=True, language_model=True, affordable_texts=240))
class LocalModel:
    """A small chat model in this process."""

    def __init__(self, options: LocalOptions, calls: Calls) -> None:
        self.name = options.model
        self._options = options
        self._calls = calls
        self._sampling = sampling = (
            {"sampling_temperature": options.temperature, "sampling_topk": 50} if options.temperature else {}
        )
        self._endpoint = Endpoint(
            self.name, ["local", weights_id(options.model), options.max_tokens, *sampling.values()]
        )

    def can_call_tools(self) -> bool:
        return False

    def complete(self, chats: Sequence[Chat], vet: Callable[[Reply], str | None] | None = None) -> list[Reply]:
        def read(result: Any) -> Reply:
            reply = Reply(self._engine()[1].decode(result.sequences_ids[0]))
            return replace(reply, error="the reply is empty" if not reply.text.strip() else vet(reply) if vet else None)

        limit = self._options.max_tokens
        replies = self._run([chat.request() for chat in chats], "", read, max_length=limit, **self._sampling)
        # The end token is not counted, so a reply that ended by itself is shorter than the limit.
        return [replace(reply, ending="capped") if reply.usage.tokens_out >= limit else reply for reply in replies]

    def weigh(self, chats: Sequence[Chat], lead: str, answers: Sequence[str]) -> list[Reply]:
        def read(result: Any) -> Reply:
            import numpy as np

            first_tokens = [self._engine()[1].encode(answer).ids[0] for answer in answers]
            if len(set(first_tokens)) < len(answers):
                raise WardenError(f"{self.name} can't tell the answers {answers} apart by their first token.")
            return Reply(numbers=tuple(np.array(result.logits[0][0])[first_tokens].tolist()))

        requests = [{**chat.request(), "lead": lead, "answers": answers} for chat in chats]
        return self._run(requests, lead, read, max_length=1, min_length=1, return_logits_vocab=True)

    def _engine(self) -> tuple[Any, Any]:
        return _load(converted(self._options.model, self._options.download_size))

    def _run(
        self, requests: Sequence[Request], lead: str, read: Callable[[Any], Reply], max_length: int, **decoding: Any
    ) -> list[Reply]:
        def compute(missing: list[Request]) -> Iterator[tuple[int, Reply]]:
            generator, tokenizer = self._engine()
            prompts = []
            for position, request in enumerate(missing):
                system, rest = (tokenizer.encode(part).tokens for part in _chatml(request, lead))
                if len(system) + len(rest) + max_length > _CONTEXT_TOKENS:
                    yield position, Reply(error=f"the prompt is longer than {_CONTEXT_TOKENS} tokens")
                else:
                    prompts.append(_Prompt(position, tuple(system), rest))
            for batch in _batches(prompts, spread=max_length - 1):
                start = time.perf_counter()
                results = generator.generate_batch(
                    [prompt.rest for prompt in batch],
                    static_prompt=batch[0].system,
                    include_prompt_in_result=False,
                    max_length=max_length,
                    **decoding,
                )
                latency = (time.perf_counter() - start) / len(batch)
                for prompt, result in zip(batch, results, strict=True):
                    usage = Usage(latency, len(prompt.system) + len(prompt.rest), len(result.sequences_ids[0]))
                    yield prompt.position, replace(read(result), usage=usage)

        return self._calls.local(replace(self._endpoint, numeric=bool(lead)), requests, compute)


def _chatml(request: Request, lead: str) -> tuple[str, str]:
    system, *others = (
        f"<|im_start|>{message['role']}\n{message['content']}<|im_end|>\n".encode(errors="replace").decode()
        for message in request["messages"]
    )
    return system, f"{''.join(others)}<|im_start|>assistant\n{lead}"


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
