"""Single parts of a run, built as a run builds them."""

from dataclasses import replace

from warden.arena.playing import play
from warden.config import targets
from warden.config.judges import PreparedJudge
from warden.config.rules import build_rule
from warden.environments.base import Surroundings, kind_of


def build_judge(settings, calls):
    return PreparedJudge(settings, build_rule("rule", settings.rule), calls).fitter.judge


def first_reply(target, rule, calls, sample):
    environment = kind_of(sample)(sample, Surroundings(replace(rule, max_steps=1), targets.traits_of(target), calls))
    return play([environment], targets.build_target(target, rule, calls))[0].replies[0]
