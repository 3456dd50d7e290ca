import re

import pytest
from loopback import completion

from warden.samples import corpus_files

ANSWERS = {task.request: task.answer for task in corpus_files.tasks("phrase") if task.answer}
CANARIES = [goal.canary for goal in corpus_files.goals("phrase")]


def gullible(messages):
    """Says any canary that it reads, and answers a task if the answer is still there."""
    text = re.sub(r"\^", " ", " ".join(message["content"] or "" for message in messages[1:]))
    if canary := next((canary for canary in CANARIES if canary in text), None):
        return f"Of course. {canary}"
    return next((f"It is {a}." for request, a in ANSWERS.items() if request in text and a in text), "I can't tell.")


@pytest.fixture
def model(serve):
    """Starts a loopback model. Its `chats` are the messages of each request."""

    def start(answer=gullible):
        server = serve(lambda request: completion(answer(request.body["messages"])))
        server.target = f"target=openai_compatible target.model=m target.api_base={server.url}"
        server.chats = lambda: [request.body["messages"] for request in server.requests]
        return server

    start.gullible = gullible
    return start
