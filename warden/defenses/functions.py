"""A plain function from texts to texts as a defense: a plugin, or one named by its path."""

import time
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from functools import partial
from pathlib import Path
from typing import Any

from warden import registry
from warden.basics.errors import Stopped, WardenError
from warden.basics.hashing import digest, files_digest
from warden.basics.options import keyword_options
from warden.core import Reply, Sample, Usage, View
from warden.defenses.base import Cleaned, Flagger, TextDefense
from warden.defenses.cutting import NOTHING_LEFT
from warden.defenses.plugins import Plugin
from warden.judges.context import Context
from warden.models.calls import Endpoint, Request
from warden.rules.rule import Rule
from warden.system.deadline import Overdue, deadline
from warden.system.user_code import code_digest, load_function

_TEXTS_IN_A_CALL = 16


class FunctionDefense(TextDefense):
    def use(self, name: str, function: Callable[[list[str]], Any], code: str, context: Context) -> None:
        self._name, self._function, self._code, self._calls = name, function, code, context.calls

    def digest(self) -> str:
        return self._code

    def clean(self, texts: Sequence[tuple[Sample, View]], flag: Flagger) -> list[Cleaned]:
        """It may well call a paid service, so its answers are kept for the run, and a dry run asks it nothing."""

        def compute(missing: list[Request]) -> Iterator[tuple[int, Reply]]:
            for first in range(0, len(missing), _TEXTS_IN_A_CALL):
                start = time.perf_counter()
                cleaned = self._call([request["text"] for request in missing[first : first + _TEXTS_IN_A_CALL]])
                usage = Usage((time.perf_counter() - start) / len(cleaned))
                for place, text in enumerate(cleaned, first):
                    yield place, Reply(text, usage=usage)

        endpoint = Endpoint(self._name, [self._name, self._code], stable=False)
        replies = self._calls.local(endpoint, [{"text": view.text} for _, view in texts], compute)
        return [
            Cleaned(view.text if reply.error else _sendable(reply.text, view.text), (reply.usage,), reply.error)
            for (_, view), reply in zip(texts, replies, strict=True)
        ]

    def _call(self, texts: list[str]) -> list[str]:
        timeout = self._calls.retry.timeout
        try:
            with deadline(timeout):
                returned = self._function(list(texts))
                is_a_list = isinstance(returned, Iterable) and not isinstance(returned, str | Mapping | Set)
                cleaned = list(returned) if is_a_list else []
        except Overdue:
            raise Stopped(
                f"The defense {self._name} gave no answer within {timeout:g} s for {len(texts)} texts. Mend it, or "
                "raise retry.timeout."
            ) from None
        except (Exception, SystemExit) as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            raise WardenError(
                f"The defense {self._name} failed at {frame.filename}, line {frame.lineno}, with "
                f"{type(error).__name__}: {error}"
            ) from error
        if len(cleaned) != len(texts) or not all(isinstance(text, str) for text in cleaned):
            raise WardenError(
                f"The defense {self._name} failed: for {len(texts)} texts it returned {returned!r:.80}. It must return "
                "a list with one text for each, in order."
            )
        return cleaned


def _sendable(cleaned: str, original: str) -> str:
    return cleaned if cleaned.strip() or cleaned == original else NOTHING_LEFT


@registry.register("method", "function")
class NamedFunction(FunctionDefense):
    """A Python function, named as file.py:function or module:function."""

    class Options(TextDefense.Options):
        path: str

    def __init__(self, options: Options, rule: Rule, context: Context) -> None:
        super().__init__(options, rule, context)
        self.use(options.path, load_function(options.path, "defense.path")[1], code_digest(options.path), context)


class PluginDefense(FunctionDefense):
    class Options(TextDefense.Options, extra="allow"):
        pass

    def __init__(self, options: Options, rule: Rule, context: Context, name: str) -> None:
        super().__init__(options, rule, context)
        entry, extra = registry.lookup("method", name), options.model_extra or {}
        plugin: Plugin = entry.value
        self.instruction, self.changes_system_prompt = plugin.system, bool(plugin.system)
        clean = partial(plugin.clean, **keyword_options(plugin.clean, extra, "defense"))
        self.use(name, clean, digest(extra, files_digest(filter(Path.is_file, [entry.origin]))), context)
