# fails: runs keep and destroy once each
# says: even if `keep` moves another variable
s/struct Block_byref \*copy =/static struct Block_byref *copy;\n  copy =/
