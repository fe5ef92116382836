import sys

if sys.argv[1:2] == ["--child"]:
    from visualizer.children import run

    raise SystemExit(run(*sys.argv[2:]))

from visualizer.cli import main

raise SystemExit(main())
