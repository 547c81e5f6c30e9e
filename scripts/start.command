#!/bin/sh
# Double-click this on a Mac to open the editor. It needs pixi: see docs/guide/install.md.
cd "$(dirname "$0")/.." || exit 1
PATH="$PATH:$HOME/.pixi/bin"
command -v pixi >/dev/null || { echo "Install pixi first. docs/guide/install.md says how." >&2; exit 1; }
exec pixi run edit
