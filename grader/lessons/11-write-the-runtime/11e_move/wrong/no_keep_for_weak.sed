# A weak variable owns nothing, but keep must still register its new slot.
# fails: runs keep and destroy once each
# says: BLOCK_BYREF_LAYOUT_WEAK
s/if (byref->flags & BLOCK_BYREF_HAS_COPY_DISPOSE/& \&\& (byref->flags \& BLOCK_BYREF_LAYOUT_MASK) != BLOCK_BYREF_LAYOUT_WEAK/
