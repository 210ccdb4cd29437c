# It counts on the field having been copied with the other bytes.
# passes: passes stage 1, blocks of plain values
# fails: passes stage 2, captured objects and blocks
s/^  \*(const void \*\*)field = value;/  if (kind == KIND_BLOCK || kind == KIND_VARIABLE)\n  &/
