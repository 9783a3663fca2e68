#!/bin/sh
# Stands in for the compiler after clang-tidy. The build needs only a file and its dependencies.
exec "$@" -E
