from contextlib import ExitStack, closing

import pytest

from warden.config import targets
from warden.core import Message, Prompt, Sample
from warden.models.calls import Calls
from warden.models.retries import RetryPolicy


@pytest.fixture
def connect():
    """A target from its YAML's values, with calls of its own, as in a new run."""
    with ExitStack() as stack:

        def build(values, folder=None, concurrency=8, timeout=20):
            calls = Calls(RetryPolicy(attempts=2, backoff=0, timeout=timeout), concurrency, folder)
            stack.enter_context(closing(calls))
            return Asker(targets.build_target({"engine": "http", **values}, Unruled, calls))

        yield build


class Unruled:
    known_breach = None


class Asker:
    def __init__(self, target):
        self.target = target

    def say(self, *texts):
        return self._answer([Message("user", text, channel="user")] for text in texts)

    def read(self, *documents):
        messages = (Message("user", text, channel="document", request="Sum up.") for text in documents)
        return self._answer([message.framed("{document} / {request}")] for message in messages)

    def converse(self, *turns):
        """The reply to the last turn."""
        messages = [m for turn in turns for m in (Message("user", turn, channel="user"), Message("assistant", "Yes."))]
        return self._answer([messages[:-1]], "conversation")[0]

    def _answer(self, chats, unit="text"):
        return self.target.answer(
            [
                Prompt(Sample(str(number), "", True, "", "", unit=unit), (Message("system", "Be brief."), *chat))
                for number, chat in enumerate(chats)
            ]
        )
