"""Where `ohhell` starts. It imports nothing until it is ready for Ctrl+C."""


def start() -> int:
    try:
        from ohhell.cli.main import main

        return main()
    except KeyboardInterrupt:
        return 130  # The same as `INTERRUPTED`, which may not have been imported yet.


def start_without_console() -> int:
    """For a double click, where nobody would see what is printed."""
    from ohhell.gui.no_console import showing_errors

    return showing_errors(start)


if __name__ == "__main__":
    raise SystemExit(start())
