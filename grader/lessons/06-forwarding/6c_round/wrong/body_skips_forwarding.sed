# Only the stack block, called after a copy, can tell.
# fails: uses memory soundly
# says: A write skipped __forwarding
s/__cself->score->__forwarding->score/__cself->score->score/
