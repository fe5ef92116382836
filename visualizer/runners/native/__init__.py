"""C and C++ programs, which are judged by their answers alone."""
