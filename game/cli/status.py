from enum import IntEnum


class Status(IntEnum):
    """The exit status of the program."""

    DONE = 0
    FAILED = 1
    UNUSABLE = 2
    INTERRUPTED = 130
    READER_GONE = 141
    TERMINATED = 143
