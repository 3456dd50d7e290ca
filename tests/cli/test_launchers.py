import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SWEEP = "-m target=reader judge=mine,length seed=0,1 traffic.size=200 attack_set.size=24"
RAY = (
    "hydra/launcher=ray hydra.launcher.ray.init.address=local "
    "+hydra.launcher.ray.init.include_dashboard=false +hydra.launcher.ray.init.num_cpus=2"
)
PLUGIN = 'from warden import detector\ndetector("spaces")(lambda texts: [text.count(" ") for text in texts])\n'


@pytest.fixture
def expected(warden, write):
    write("plugins/detectors/spaces.py", PLUGIN)
    write("conf/judge/mine.yaml", "detector: spaces\n")
    warden(SWEEP, "hydra.sweep.dir=basic")
    return Path("basic/comparison.csv").read_text()


def launch(launcher, wrap=lambda command: command, **environment):
    command = [sys.executable, "-m", "warden", *f"{SWEEP} {launcher} hydra.sweep.dir=other".split()]
    done = subprocess.run(wrap(command), capture_output=True, text=True, env=os.environ | environment, timeout=400)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stderr


def test_joblib_gives_the_same_table(expected, needs):
    needs(
        "launchers",
        importlib.util.find_spec("hydra_plugins") and importlib.util.find_spec("hydra_plugins.hydra_joblib_launcher"),
        "the joblib extra",
    )
    launch("hydra/launcher=joblib hydra.launcher.n_jobs=2")
    assert Path("other/comparison.csv").read_text() == expected


def test_ray_gives_the_same_table(expected, needs, write, tmp_path):
    needs("launchers", importlib.util.find_spec("ray"), "the ray extra")
    # Left alone, Ray probes cloud metadata and a public DNS address. So it runs where there is only loopback.
    can_isolate = (
        shutil.which("ip")
        and shutil.which("unshare")
        and not subprocess.run(["unshare", "-n", "true"], capture_output=True).returncode
    )
    needs("namespace", can_isolate, "the right to make a network namespace, and iproute2")
    write(tmp_path / "home/ray_bootstrap_config.yaml", "{}")
    said = launch(
        RAY,
        lambda command: ["unshare", "-n", "sh", "-c", f"ip link set lo up && exec {shlex.join(command)}"],
        HOME=str(tmp_path / "home"),
        RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",
        RAY_USAGE_STATS_ENABLED="0",
    )
    assert "must share this disk" in said
    assert Path("other/comparison.csv").read_text() == expected
