"""Runs a script with one line replaced. `mod.rs` describes the last argument."""


def banrye_run(source: str, edits: "tuple[tuple[int, str], ...]") -> None:
    # The script gets this module's names, so none is left there for it to find.
    import _signal  # type: ignore[import-not-found]
    import os
    import sys

    trace = -1
    edit, _, milliseconds = map(int, sys.argv.pop().split(":"))
    if edit > 0:
        number, text = edits[edit - 1]
        lines = source.split("\n")
        lines[number - 1] = text
        source = "\n".join(lines)
    code = compile(source, "<edited>", "exec")
    marked: set[int] = set()

    def mark(frame: "sys.FrameType", event: str, _: object) -> object:  # type: ignore[name-defined]
        if frame.f_code.co_filename != code.co_filename:
            return None
        if event == "line" and frame.f_lineno not in marked:
            marked.add(frame.f_lineno)
            os.write(1, b"\x01%d\x02" % frame.f_lineno)
        return mark

    if edit == trace:
        import threading

        threading.settrace(mark)  # type: ignore[arg-type]
        sys.settrace(mark)  # type: ignore[arg-type]
    # The `signal` module takes longer to import than a small case takes to run.
    _signal.setitimer(_signal.ITIMER_PROF, milliseconds / 1000)
    exec(code, globals())  # noqa: S102
    sys.exit()
