"""A listener that writes every event to a file in the data folder."""


class Diary:
    notices = ()

    def __init__(self, file):
        self._file = file

    def on_tick(self, tick):
        for event in tick.events:
            print(event, file=self._file)


def open_diary(context):
    if context.data_dir is None:
        return None
    return Diary(context.resources.enter_context((context.data_dir / "diary.txt").open("a")))
