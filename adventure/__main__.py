"""Where the `adventure` command starts."""

import gc


def main() -> None:
    # Loading modules makes many objects and no garbage. Looking for it less often than Python
    # would brings the first screen forward.
    gc.set_threshold(100_000)
    from adventure.cli import main as run

    try:
        run()
    finally:
        gc.freeze()  # nor need it look once more, on the way out


if __name__ == "__main__":
    main()
