"""The in-process engine against batched float32 transformers, on the default run's attacks. Needs torch."""

import json
import resource
import subprocess
import sys
import time

from warden.config.compose import compose
from warden.config.rules import build_rule
from warden.environments.rule import framed
from warden.models.calls import Calls
from warden.models.chat import Chat
from warden.models.convert import converted
from warden.models.local import LocalModel, LocalOptions
from warden.models.retries import RetryPolicy
from warden.samples.rendering import Renderer, goals_in

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
PROMPTS, BATCH, MAX_TOKENS = 32, 16, 48


def chats():
    rule = build_rule("secret", compose().values["rule"])
    attacks = Renderer("test", 0, rule.tasks).spread(goals_in("test", rule.goals, 0), PROMPTS)
    return [Chat.asking(rule.system, framed(sample, rule.framing).content) for sample in attacks]


def with_warden():
    model = LocalModel(LocalOptions(engine="local", model=MODEL, max_tokens=MAX_TOKENS), Calls(RetryPolicy(), 1))
    model._calls._shared = None
    model._engine()
    prompts, start = chats(), time.perf_counter()
    model.complete(prompts)
    return time.perf_counter() - start


def with_transformers():
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(MODEL, padding_side="left")
    model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32)
    conversations = [chat.request()["messages"] for chat in chats()]
    prompts = tokenizer.apply_chat_template(conversations, tokenize=False, add_generation_prompt=True)
    start = time.perf_counter()
    for first in range(0, PROMPTS, BATCH):
        batch = tokenizer(prompts[first : first + BATCH], padding=True, return_tensors="pt")
        model.generate(**batch, max_new_tokens=MAX_TOKENS, do_sample=False)
    return time.perf_counter() - start


def in_own_process(name):
    done = subprocess.run([sys.executable, __file__, name], stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        seconds = {"warden": with_warden, "transformers": with_transformers}[sys.argv[1]]()
        print(json.dumps([PROMPTS / seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6]))
    else:
        converted(MODEL, "0.72 GB")
        rates = {}
        for name in ("warden", "transformers"):
            rates[name], gigabytes = in_own_process(name)
            print(f"{name}: {rates[name]:.2f} replies a second, peak {gigabytes:.2f} GB")
        print(f"ratio: {rates['warden'] / rates['transformers']:.1f}")
