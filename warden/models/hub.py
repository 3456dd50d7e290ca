"""Files from the Hugging Face hub or a local folder."""

import json
import logging
from pathlib import Path
from typing import Any

from warden.basics.errors import WardenError
from warden.system.console import notice


class NoSuchFile(WardenError):
    """The model has no such file, which is not the same as a hub that can't be reached."""


def model_file(model: str, name: str, size: str | None = None, revision: str | None = None) -> Path:
    """The file `name` of `model`. A download is announced first if its `size` is given."""
    if Path(model).is_dir():
        if not (Path(model) / name).is_file():
            raise NoSuchFile(f"The model folder {model} has no {name}.")
        return Path(model) / name

    hub = _hub()
    missing = NoSuchFile(f"{_named(model, revision)} has no {name}.")
    try:
        if isinstance(cached := hub.try_to_load_from_cache(model, name, revision=revision), str):
            return Path(cached)
        if cached is not hub._CACHED_NO_EXIST:
            if size is not None:
                notice(f"Downloading {model} ({size}) from huggingface.co. This happens once.")
            return Path(hub.hf_hub_download(model, name, revision=revision))
    except hub.errors.RemoteEntryNotFoundError:
        pass
    except Exception as error:
        # A mirror's 404 lacks the header that says what is missing, so the client reports it as an outage.
        if isinstance(error.__cause__, hub.errors.HfHubHTTPError) and error.__cause__.response.status_code == 404:
            raise missing from None
        cause = str(error).strip().partition("\n")[0]
        raise WardenError(
            f"Can't download {name} of {_named(model, revision)}: {cause}\n"
            "The first use needs a connection to huggingface.co. Without one, name a local folder as the model, "
            "or try target=reader, which needs no download."
        ) from None
    raise missing


def model_settings(model: str, name: str, revision: str | None, required: bool = False) -> dict[str, Any]:
    """A JSON file of `model`. A missing one is empty, unless it is required."""
    try:
        return dict(json.loads(model_file(model, name, revision=revision).read_bytes()))
    except NoSuchFile:
        if required:
            raise
        return {}
    except (ValueError, TypeError) as error:
        raise WardenError(f"{name} of {model} is not a JSON object: {error}") from None


def current_commit(model: str, revision: str | None) -> str | None:
    """The commit that a branch or tag is at, or None if the hub doesn't say."""
    hub = _hub()
    try:
        # Without a connection this fails at once, where a download would be retried or answered from the cache.
        hub.get_hf_file_metadata(hub.hf_hub_url(model, "config.json", revision=revision))
        return Path(hub.hf_hub_download(model, "config.json", revision=revision)).parent.name
    except Exception:
        return None


def _named(model: str, revision: str | None) -> str:
    return f"{model} at revision {revision}" if revision else model


def _hub() -> Any:
    import huggingface_hub.errors

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    return huggingface_hub
