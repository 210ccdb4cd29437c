#!/usr/bin/env bash
# Makes the source tarball.
set -euo pipefail
# shellcheck source=grader/scripts/say/say.sh
source grader/scripts/say/say.sh

name=blocks-workbook-$VERSION
rm -rf build/dist
bash grader/scripts/install/copy-tree.sh "build/dist/$name"
tar --create --gzip --file "build/$name.tar.gz" --directory build/dist \
  --sort=name --owner=0 --group=0 --numeric-owner --mode=go+rX,go-w "$name"
rm -rf build/dist
say 'Wrote {1}' "build/$name.tar.gz"
