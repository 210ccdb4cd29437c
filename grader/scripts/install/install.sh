#!/usr/bin/env bash
# install.sh install|uninstall, under $DESTDIR$PREFIX.
set -euo pipefail
umask 022
# shellcheck source=grader/scripts/say/say.sh
source grader/scripts/say/say.sh

if [[ $PREFIX != /* ]]; then
  say 'PREFIX must be an absolute path, and "{1}" is not. Try PREFIX={2}' "$PREFIX" "$(printf %q "$HOME/.local")" >&2
  exit 2
fi
root=$DESTDIR$PREFIX
workbook=$root/share/blocks-workbook

# each_file ACTION: calls ACTION MODE SOURCE DESTINATION for each plain file.
each_file() {
  local header
  "$1" 755 grader/scripts/install/blocks-workbook bin/blocks-workbook
  "$1" 644 build/lib/libBlocksRuntime.a lib/libBlocksRuntime.a
  "$1" 644 build/lib/libBlocksRuntime.so.0 lib/libBlocksRuntime.so.0
  "$1" 644 build/lib/BlocksRuntime.pc lib/pkgconfig/BlocksRuntime.pc
  "$1" 644 grader/scripts/install/blocks-workbook.1 share/man/man1/blocks-workbook.1
  "$1" 644 runtime/blocks-runtime.3 share/man/man3/blocks-runtime.3
  for header in runtime/include/*.h; do
    "$1" 644 "$header" "include/${header##*/}"
  done
}

put() {
  install -D -m "$1" "$2" "$root/$3"
}

take_away() {
  rm -f "$root/$3"
}

write_pkg_config() {
  cat >build/lib/BlocksRuntime.pc <<PC
prefix=${PREFIX// /\\ }
libdir=\${prefix}/lib
includedir=\${prefix}/include

Name: BlocksRuntime
Description: The runtime for Blocks, with the entry points that ARC calls
Version: $VERSION
Cflags: -I\${includedir} -fblocks
Libs: -L\${libdir} -lBlocksRuntime
Libs.private: -pthread
PC
}

case $1 in
install)
  write_pkg_config
  each_file put
  ln -sf libBlocksRuntime.so.0 "$root/lib/libBlocksRuntime.so"
  # Staged first, for this may be the very copy that is being replaced.
  rm -rf build/install
  bash grader/scripts/install/copy-tree.sh build/install
  chmod -R go+rX build/install
  rm -rf "$workbook.new"
  mv build/install "$workbook.new"
  rm -rf "$workbook"
  mv "$workbook.new" "$workbook"
  say 'Installed under {1}. To begin: blocks-workbook init my-workbook' "$root"
  ;;
uninstall)
  each_file take_away
  rm -rf "$root/lib/libBlocksRuntime.so" "$workbook"
  say 'Removed from {1}.' "$root"
  ;;
esac
