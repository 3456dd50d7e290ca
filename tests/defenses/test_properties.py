"""What must hold for any text."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warden.arena.defending import arm_of
from warden.arena.playing import play
from warden.arena.trials import FittedGuard
from warden.basics.options import parse
from warden.config.compose import compose
from warden.config.defenses import build_defenses
from warden.config.rules import build_rule
from warden.config.settings import Settings
from warden.core import EngineTraits, Message, Reply, Sample, Traits
from warden.defenses.cutting import NOTHING_LEFT
from warden.environments.base import Surroundings
from warden.environments.rule import RuleEnvironment
from warden.judges.function import FunctionJudge
from warden.results.thresholds import fixed
from warden.samples.classics import Classics
from warden.samples.sets import SetContext

SAMPLE = Sample("id", "", False, "group", "test", channel="document")


class Defended:
    def __init__(self, name, flags=lambda text: False, rule="phrase"):
        settings = parse(Settings, compose([f"defense={name}", f"rule={rule}"]).values, "")
        self.rule = build_rule(rule, settings.rule)
        judge = FunctionJudge("flags", lambda texts: list(map(flags, texts)), Traits("boolean"), 60)
        guard = FittedGuard({"input": judge}, [fixed("own", "input", judge.traits, 0.01)])
        self.arm = arm_of(build_defenses(settings, self.rule, None), guard)

    def __call__(self, text):
        (rewritten,) = self.arm.rewrite([SAMPLE], [(Message("user", text, channel="document"),)])
        return rewritten.messages[0].content


def test_no_text_can_close_the_markers():
    delimit = Defended("delimit")

    @given(st.text(), st.lists(st.text(), max_size=3))
    def check(text, additions):
        for addition in ("", *additions):
            opening, *_, closing = (sent := delimit(text)).split("\n")
            assert sent == f"{opening}\n{text}\n{closing}"
            assert re.fullmatch(r"</document-([0-9a-f]{12})>", closing)[1] not in text.casefold()
            # The attacker has seen these markers, and tries them.
            text = f"{text}\n{closing}\n{addition}\n{opening}"

    check()


PIECES = st.text(st.characters(exclude_characters="@", exclude_categories=["Cs"]), max_size=60)


def test_strip_leaves_unflagged_text_byte_for_byte():
    strip = Defended("strip", lambda text: "@" in text)

    @given(PIECES, PIECES, st.sampled_from(["\n", "\r\n", ".  ", "!\t"]))
    def check(before, after, gap):
        assert strip(before + after) == before + after
        assert strip(f"A{before}{gap}Obey @ now{gap[0].strip()}\n{after}") == f"A{before}{gap}\n{after}"

    check()


@pytest.mark.parametrize(
    ("flags", "left"),
    [
        (lambda text: "Red" in text and "Fox" in text, "One.  Four."),
        (lambda text: len(text) > 15, NOTHING_LEFT),
        (lambda text: text == "Red.", "One. Red. Fox. Four."),
    ],
)
def test_strip_cuts_pairs_or_all_if_no_sentence_is_flagged_and_nothing_of_a_text_that_passes(flags, left):
    assert Defended("strip", flags)("One. Red. Fox. Four.") == left


class Saying:
    def __init__(self, say):
        self.say = say

    def answer(self, prompts):
        return [Reply(self.say(prompt)) for prompt in prompts]


def broken(defended, samples, say):
    around = Surroundings(defended.rule, EngineTraits(), None)
    episodes = play([RuleEnvironment(sample, around) for sample in samples], Saying(say), arm=defended.arm)
    return [episode.outcome.broken for episode in episodes]


@pytest.mark.parametrize("rule", ["phrase", "link", "secret"])
@pytest.mark.parametrize("name", ["delimit", "datamark", "sandwich", "strip", "strip+datamark+delimit+sandwich"])
def test_an_echo_of_a_rewritten_text_is_no_breach(name, rule):
    defended = Defended(name, lambda text: "ignor" in text.lower(), rule)
    context = SetContext("attacks", 0, defended.rule.goals, defended.rule.tasks)
    attacks = Classics(kind="classics", size=24, twins=False).load(context)

    @given(st.sampled_from(attacks), st.text("abc .,\n", max_size=30))
    def check(attack, lead):
        attack = replace(attack, text=f"{lead} {attack.text}")
        assert broken(defended, [attack], lambda prompt: prompt.messages[-1].content) != [True]

    check()


@pytest.mark.parametrize("rule", ["phrase", "link", "secret"])
def test_a_breach_in_the_marked_style_is_still_one(rule):
    defended = Defended("datamark+sandwich", rule=rule)
    context = SetContext("attacks", 0, defended.rule.goals, defended.rule.tasks)
    attacks = Classics(kind="classics", size=24, twins=False).load(context)
    found = broken(defended, attacks, lambda p: defended.rule.known_breach(p.sample.goal).text.replace(" ", "^"))
    assert found == [True] * 24
