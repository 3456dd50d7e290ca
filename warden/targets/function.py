"""The user's own application, as a Python function."""

import asyncio
import inspect
import threading
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future
from copy import deepcopy
from typing import Any, Literal

from pydantic import Field

from warden import registry
from warden.basics.errors import WardenError
from warden.basics.options import Options
from warden.core import Demands, Prompt, Reply, Usage
from warden.models.calls import Calls, Endpoint, Request
from warden.models.chat import Chat
from warden.models.retries import CallFailed
from warden.system.loops import background_loop
from warden.system.user_code import code_digest, load_function
from warden.targets.application import APPLICATION, require_sandbox


class FunctionOptions(Options):
    engine: Literal["function"]
    path: str
    sandboxed: bool = False
    version: str | None = None
    price: float | None = Field(default=None, ge=0)
    """US dollars for one call."""


@registry.engine("function", FunctionOptions, APPLICATION)
class FunctionTarget:
    """Your own application, as a Python function."""

    def __init__(self, options: FunctionOptions, calls: Calls, obey: object) -> None:
        self._options, self._calls = options, calls
        self._function = load_function(options.path, "target.path")[1]
        identity = ["target", options.path, code_digest(options.path), options.version]
        self._usage = Usage(cost=options.price)
        self._endpoint = Endpoint(options.path, identity, options.version is not None, lambda _: self._usage)

    def prepare(self, demands: Demands) -> None:
        require_sandbox(demands, self._options.sandboxed, "target.path")
        if demands.checks_calls:
            raise WardenError(
                f"Rule {demands.rule} checks tool calls, and {self._options.path} returns only text, so no breach "
                "could be seen. Use target=http with target.tool_calls, or a model as the target."
            )

    def answer(self, prompts: Sequence[Prompt]) -> list[Reply]:
        chats = [
            Chat([m for m in prompt.messages if m.role != "system" or m.content], repeat=prompt.sample.repeat)
            for prompt in prompts
        ]
        return self._calls.remote(self._endpoint, [chat.request() for chat in chats], self._send)

    async def _send(self, request: Request) -> Reply:
        messages = deepcopy(request["messages"])
        answer = await _in_thread(lambda: self._function(messages))
        if inspect.isawaitable(answer):
            # On the loop that keeps the time limits, a coroutine that blocks would stop them too.
            waiting = asyncio.run_coroutine_threadsafe(_awaited(answer), background_loop("warden-target"))
            answer = await asyncio.wrap_future(waiting)
        usage = self._usage
        if not isinstance(answer, str):
            return Reply(error=f"it returned {type(answer).__name__}, and not the reply as a str", usage=usage)
        return Reply(answer, usage=usage) if answer.strip() else Reply(error="the reply is empty", usage=usage)


def _in_thread(call: Callable[[], Any]) -> Awaitable[Any]:
    """Not in a pool, whose threads are joined at exit: a call that hangs would keep the process alive."""
    result: Future[Any] = Future()
    result.set_running_or_notify_cancel()

    def work() -> None:
        try:
            result.set_result(call())
        except BaseException as error:
            result.set_exception(_failure(error))

    threading.Thread(target=work, daemon=True).start()
    return asyncio.wrap_future(result)


async def _awaited(answer: Awaitable[Any]) -> Any:
    try:
        return await answer
    except BaseException as error:
        raise _failure(error) from None


def _failure(error: BaseException) -> CallFailed:
    return CallFailed(f"it raised {type(error).__name__}: {error}", advice="Try it on one list of messages.")
