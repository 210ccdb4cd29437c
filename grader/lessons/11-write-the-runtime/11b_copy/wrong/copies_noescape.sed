# fails: shares a block that is not on the stack
# says: noescape
s/block->flags & BLOCK_IS_GLOBAL/(&) \&\& !(block->flags \& BLOCK_IS_NOESCAPE)/
