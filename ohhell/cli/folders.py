"""The folder that `--records` names."""

from pathlib import Path
from tempfile import TemporaryFile

from ohhell.core.errors import OhHellError


def records_folder(name: str | None) -> Path | None:
    """Made and tried before the first game, so that a mistake costs no play."""
    if name is None:
        return None
    folder = Path(name)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except FileExistsError:
        raise OhHellError(f"--records: {folder} is a file, not a folder") from None
    except OSError as error:
        raise OhHellError(f"--records: cannot write to {folder}: {error.strerror or error}") from None
    return folder
