# fails: copies a stack block to the heap
# says: Was the byte after the original copied?
s/block->descriptor->size/(& + 15) \/ 16 * 16/
