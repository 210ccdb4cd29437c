# fails: runs the copy helper
# says: keeps all of the original's flags
s/copy->flags |= /copy->flags = (block->flags \& (BLOCK_HAS_COPY_DISPOSE | BLOCK_HAS_SIGNATURE | BLOCK_HAS_EXTENDED_LAYOUT)) | /
