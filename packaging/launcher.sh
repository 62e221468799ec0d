#!/bin/sh
# Opens the studio in the browser. Close this window to stop it.
exec "$(dirname "$0")/onematch" studio
