"""Rebuild the weights that ship with sentry. It fetches the public sets, unless WARDEN_DATA has them."""

import shutil
from contextlib import closing

from warden.arena.shipped import FOLDER, Shipped
from warden.basics.options import parse
from warden.config.compose import compose
from warden.config.settings import Settings
from warden.config.wiring import Wiring
from warden.judges.portable import save_weights
from warden.judges.sentry_model import ENCODER
from warden.models.calls import Calls
from warden.system.storage import atomically

if __name__ == "__main__":
    composed = compose(["judge=sentry", "holdout=none"])
    settings = parse(Settings, composed.values, "")
    with closing(Calls(settings.retry, settings.concurrency)) as calls:
        fitter = Wiring(settings, composed, calls).judge.fitter
        judge = fitter.trained_on_inputs(None, [])
    shutil.rmtree(FOLDER / "sentry", ignore_errors=True)
    with atomically(FOLDER / "sentry") as draft:
        save_weights(judge, draft)
        shutil.rmtree(draft / ENCODER)
        Shipped(draft).record(settings.judge, fitter.curriculum)
    print(*(f"{path}: {path.stat().st_size / 1e6:.1f} MB" for path in (FOLDER / "sentry").iterdir()), sep="\n")
