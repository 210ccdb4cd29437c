# A block's size need not be a whole number of words.
# fails: copies a stack block to the heap
# says: look at what your runtime gave it
# says: Was the last byte copied
s/memcpy(copy, block, block->descriptor->size/& \/ 8 * 8/
