#!/bin/sh
# Installs Pango if the Python in $1 cannot load it. Asks first, unless run as root.
set -eu

python=$1
has_pango() { "$python" -c 'from cardgen.render.pango import require_pango; require_pango()' >/dev/null 2>&1; }
has_pango && exit 0

as_root=$([ "$(id -u)" = 0 ] || echo "sudo ")
if command -v apt-get >/dev/null; then
  install="${as_root}apt-get update && ${as_root}apt-get install -y libpango-1.0-0 libpangoft2-1.0-0"
elif command -v brew >/dev/null; then
  install="brew install pango"
else
  echo "Drawing cards needs Pango. Install it with your system's package manager, then try again." >&2
  exit 1
fi

if [ -n "$as_root" ]; then
  printf 'Drawing cards needs Pango. Run this now?\n  %s\n[y/N] ' "$install" >&2
  read -r answer || answer=no
  case $answer in
    [yY]*) ;;
    *) echo "Nothing was installed." >&2; exit 1 ;;
  esac
fi
sh -c "$install"
has_pango || { echo "Pango is installed, but $python cannot load it." >&2; exit 1; }
