#!/bin/sh
# Installs Pango if the Python in $1 cannot load it. Asks first, unless run as root.
set -eu

python=$1
has_pango() { "$python" -c 'from cardgen.render.pango import require_pango; require_pango()' >/dev/null 2>&1; }
has_pango && exit 0

# The command is cardgen's own advice for this system. Where it has none, doctor says what is wrong.
install=$("$python" -c 'from cardgen.render.pango.loading import load_pango; print(load_pango().step.command)') || true
as_root=$([ "$(id -u)" = 0 ] || echo "sudo ")
case $install in
  "") exec "$python" -m cardgen doctor ;;
  *"apt install "*) install="${as_root}apt-get update && ${as_root}apt-get install -y ${install#*apt install }" ;;
esac

if [ -n "$as_root" ]; then
  printf 'Drawing cards needs Pango. Run this now?\n  %s\n[y/N] ' "$install" >&2
  read -r answer || answer=no
  case $answer in
    [yY]*) ;;
    *) echo "Nothing was installed." >&2; exit 1 ;;
  esac
fi
sh -c "$install"
has_pango || exec "$python" -m cardgen doctor
