"""A plugin that the lab installs, so that a test can run a line of Python inside the hardened service."""

import traceback
from threading import Thread


class Probe:
    notices = ()

    def __init__(self, context):
        self._question, self._answer = context.data_dir / "lab-question", context.data_dir / "lab-answer"

    def on_tick(self, tick):
        if self._question.exists():
            source = self._question.read_text()
            self._question.unlink()
            Thread(target=self._run, args=(source,)).start()

    def _run(self, source):
        try:
            exec(source, names := {})
            answer = repr(names["answer"])
        except Exception:
            answer = repr(traceback.format_exc())
        self._answer.write_text(answer)
