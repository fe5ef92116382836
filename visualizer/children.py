"""The other end of `storage.child_command`. Each job imports only what it needs, so that it starts quickly."""


def run(job: str = "", *words: str) -> int:
    if job == "file-dialog":
        from visualizer.app.system import file_dialog

        file_dialog.main(*words)
    elif job == "python":
        from visualizer.runners.python import child

        child.main(*words)
    elif job == "native":
        from visualizer.runners.native import child as native

        native.main(*words)
    elif job == "keep":
        from visualizer.runners.keeper import keep

        keep(*words)
    return 0
